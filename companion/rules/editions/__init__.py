"""The printed editions, and a table's own."""
