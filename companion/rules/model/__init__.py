"""The values that the rules work on."""
