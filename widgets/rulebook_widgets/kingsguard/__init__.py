"""All that is seen of King's Guard."""
