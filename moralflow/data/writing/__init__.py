"""Dilemmas that a language model writes: found in books, or invented."""
