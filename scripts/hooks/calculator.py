"""Gives the calculator page its scripts, its words and Python."""
