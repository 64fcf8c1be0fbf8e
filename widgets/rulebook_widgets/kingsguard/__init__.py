"""The board, artwork and controls of King's Guard."""
