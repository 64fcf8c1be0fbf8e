"""Writing the site to a folder, either static or live."""
