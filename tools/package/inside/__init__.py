"""Scripts that the build runs inside Pyodide, through run.mjs."""
