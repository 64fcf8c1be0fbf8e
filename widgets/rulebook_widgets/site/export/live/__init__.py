"""The live site: the same notebooks and panels, run in the learner's browser by Pyodide.

`arrays`, `browser_kernel`, `stand_ins`, `precompile` and `trial` run in Pyodide, and the other modules on
the exporter's machine. `scripts/` has the JavaScript.
"""
