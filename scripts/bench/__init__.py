"""The benchmark: the built site against stock Pyodide, in Chromium."""
