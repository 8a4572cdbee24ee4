"""Build steps that need no MkDocs."""
