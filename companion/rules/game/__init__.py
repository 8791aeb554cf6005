"""A game as its list of entries, and what may be added to it."""
