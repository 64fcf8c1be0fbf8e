"""A whole game: its setup, its bots and coach, its log and review, and the games kept in the browser."""
