"""Turns codes and facts into sentences in the user's language."""
