# Train on the dilemmas.
{}
