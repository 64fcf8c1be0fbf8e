"""Publishing the notebooks: the Voila template and server, JupyterLab and the static site."""
