"""The artwork. It knows shapes and tile faces, and nothing of positions or rules."""
