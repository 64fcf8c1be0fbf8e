"""What a learner is asked next: drills, reviews and the exam, and what their answers show."""
