"""Reads, expands and checks the Markdown pages."""
