"""Making an exercise or an example from moves played in the referee."""
