"""The widgets around a board, for any game."""
