"""Reads the Markdown sources: the languages, their pages and their rules."""
