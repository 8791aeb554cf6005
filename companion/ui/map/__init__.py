"""The map, for any screen that shows one."""
