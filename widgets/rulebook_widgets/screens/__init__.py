"""A screen as a tree, its controls, and its renderings as HTML, transcript and preview."""
