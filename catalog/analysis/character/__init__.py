"""What each game is like, as self-play shows it: its length, choices, draws, seats, skill and luck."""
