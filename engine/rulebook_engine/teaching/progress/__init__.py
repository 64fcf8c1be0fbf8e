"""What each learner has done and remembers, and the file that holds it."""
