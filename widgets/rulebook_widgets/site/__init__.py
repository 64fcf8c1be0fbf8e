"""Publishing the notebooks: `pages` makes web pages of them, for `server` to serve or `export` to write."""
