"""What every game shares: rules, events, messages, scenario files and play."""
