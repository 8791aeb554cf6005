"""Keeps games in TinyDB files, on disk or in the browser."""
