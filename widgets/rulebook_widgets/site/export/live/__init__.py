"""The live site: the same notebooks and panels, run in the learner's browser by Pyodide.

`export`, `runtime` and `packing` run on the exporter's machine, and `kernel`, `stand_ins` and `precompile` in
Pyodide. `scripts/` has the JavaScript.
"""
