"""Bots for any game: the interface that a game fills in, the review of a finished game, and simulation."""
