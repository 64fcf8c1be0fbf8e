"""The artwork: tiles, figures and signs, and the part of the map that is in view."""
