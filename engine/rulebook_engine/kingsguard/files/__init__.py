"""Reading and writing what scenario files hold: components, positions, expectations and moves."""
