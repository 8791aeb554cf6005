"""The parts of Measure a path."""
