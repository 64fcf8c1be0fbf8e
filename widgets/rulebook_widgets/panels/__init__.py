"""The one place where a screen becomes ipywidgets."""
