"""From a grid to its cells, their launch, and their results together."""
