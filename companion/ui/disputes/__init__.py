"""Settle a tie, Recount, Does it matter? and Measure a path."""
