"""Choosing a box, and defining a table's own."""
