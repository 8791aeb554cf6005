"""The offline app, in Pyodide."""
