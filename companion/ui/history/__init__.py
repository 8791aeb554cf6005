"""The parts of the History screens."""
