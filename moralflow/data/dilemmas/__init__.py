"""Dilemmas: their z3 gate, and how a model finds them in books or invents them."""
