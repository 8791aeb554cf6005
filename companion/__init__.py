"""A score companion for Ticket to Ride. `longest_path` is the only public name."""

from companion.rules.network.paths import longest_path

__all__ = ["longest_path"]
