"""Users' own classes: where they are imported from, and which source files they run."""
