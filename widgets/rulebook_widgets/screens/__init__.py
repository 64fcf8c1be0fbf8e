"""A screen as data, and as HTML and text. No widget library is used here."""
