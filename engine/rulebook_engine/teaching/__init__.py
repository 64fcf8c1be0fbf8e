"""Exercises, drills, bots, the coach and progress, for any game."""
