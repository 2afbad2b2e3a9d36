"""The authority over a game in progress: its seats, its luck and its clock. It does no I/O."""
