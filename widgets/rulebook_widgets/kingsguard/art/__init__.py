"""The artwork: cards, formations and the ground, and the part of the board that is in view."""
