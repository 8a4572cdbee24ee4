"""Gives every page its content security policy."""
