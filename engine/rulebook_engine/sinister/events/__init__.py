"""What the log says. Each function describes the `Play` just after the thing has happened."""
