"""What a learner does, as plain Python. Each activity owns its state, takes an input and gives a `Screen`."""
