"""All the Python that leans on what Flet does not promise. docs/internals.md lists it."""
