"""A player's tickets."""
