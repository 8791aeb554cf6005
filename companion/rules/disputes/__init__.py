"""The tools for doubts and arguments."""
