"""Programs for Pyodide's Python, which is not the Python that builds the site."""
