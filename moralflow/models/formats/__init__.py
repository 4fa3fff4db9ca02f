"""How models write: chat templates, thinking channels, markup and JSON. None of it needs torch."""
