"""A regular package, or the top-level `tests` that pybiber installs would be imported instead."""
