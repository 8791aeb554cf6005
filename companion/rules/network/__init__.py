"""What a player's routes join."""
