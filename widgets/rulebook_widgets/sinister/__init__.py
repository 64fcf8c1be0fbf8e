"""All that is seen of Sinister Academy."""
