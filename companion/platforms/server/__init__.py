"""Serves the app from a computer."""
