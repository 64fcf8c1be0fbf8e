"""Teaching any game: its course, its puzzles, what a learner has done, and what they practise next."""
