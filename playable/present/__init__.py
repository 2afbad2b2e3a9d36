"""From one seat's sight, and how its screen stands, to a frame. Nothing here can reach a secret."""
