"""The reveal and the verdict."""
