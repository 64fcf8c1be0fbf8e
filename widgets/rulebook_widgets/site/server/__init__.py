"""Serving the pages with a kernel behind each: alone, on Binder, under JupyterHub or beside JupyterLab.

`serve` is a subclass of Voila's application. We replace a part of Voila or Jupyter only for these reasons:

    handlers     the text and stored pictures go out before a kernel starts, and nothing waits for a CDN
    kernel_pool  Voila's preheating keeps a kernel for every notebook, where two spares serve them all
    launcher     a spare imports the tutor and draws a trial panel before its page is known
    frontend     a page loads only the extensions that it needs, and the browser may cache them
    application  a visitor must not list or read files, or reach another's kernel
    visitors     visitors outlast a restart, and two tabs that open together are one visitor

`connection.js` gives a page's kernel back. Voila does that on `beforeunload`, which also fires for a load
that is then stopped, and it shows nothing when a kernel dies.
"""
