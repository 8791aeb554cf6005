"""Checks what comes from a file for what its types cannot promise."""
