"""What a group's games add up to: its people, their statistics, and each game's course."""
