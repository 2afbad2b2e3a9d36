"""What the miniature chess games share: how the men move, how they look, and the hand they return to."""
