"""What the engine works out about the games: their character, the magazine's claims, problems."""
