"""The game itself, in pure Python: no screens and no storage."""
