"""MkDocs hooks, listed in mkdocs.yml. Each runs once a language unless it says otherwise."""
