"""Serving the pages with a kernel behind each: alone, on Binder, under JupyterHub or beside JupyterLab."""
