class CompanionError(Exception):
    """Something that the user can act on. The message is shown as it stands."""
