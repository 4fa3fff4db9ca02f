"""How training changed the way a model writes. spaCy is imported only once texts are measured."""
