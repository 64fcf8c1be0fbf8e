"""A game's manual: its outline, and where its figures belong in a reader's copy of its text."""
