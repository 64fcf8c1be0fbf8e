"""The board, artwork and controls of Sinister Institute."""
