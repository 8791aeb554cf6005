"""The log, Undo, and changing an entry."""
