"""The rules engine: standard library only, the same code on CPython and Pyodide."""
