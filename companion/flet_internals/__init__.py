"""All the Python that leans on what Flet does not promise. Check each module when upgrading Flet."""
