"""The referee: setting up any position, asking what happens in it, and making an exercise of it."""
