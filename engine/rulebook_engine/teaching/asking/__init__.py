"""Answering a table's question, asked in its own words, with the rules that bear on it."""
