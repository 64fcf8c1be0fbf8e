"""Exercises and quizzes: reading them, solving them, and marking a learner's attempts."""
