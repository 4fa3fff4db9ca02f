# What ships with the package, so it needs no download.
defaults: [choices, fables, conflicts, dilemmas]
