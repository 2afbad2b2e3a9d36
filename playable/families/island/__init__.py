"""What Randolph’s two treasure islands share: tiles, paths, duels, the map and the crews’ computers."""
