"""Finding the rules that answer a question, which players may ask in their own words."""
