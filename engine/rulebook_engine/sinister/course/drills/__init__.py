"""Generators of drills. Each draws a corner of a game at random and sets one question in it."""
