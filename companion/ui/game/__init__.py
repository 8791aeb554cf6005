"""The parts of a game's screen: play, final scoring and the verdict."""
