"""Turns Markdown pages into HTML, and checks the result."""
