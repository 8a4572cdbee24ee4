"""Codes and facts, put into a reader's language."""
