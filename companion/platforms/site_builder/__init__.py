"""Writes the offline app as a static site."""
