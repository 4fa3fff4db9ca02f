"""Prompts and their sources: dilemmas, settings, public data, and the reader of users' files."""
