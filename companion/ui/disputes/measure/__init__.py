"""Measure a path."""
