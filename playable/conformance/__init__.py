"""What must hold for any game, ours or an editor's: the battery and the leak test."""
