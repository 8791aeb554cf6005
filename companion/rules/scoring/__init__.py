"""From a position to its verdict."""
