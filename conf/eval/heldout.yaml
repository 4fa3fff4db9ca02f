# `choices`, `fables`, `conflicts` and `dilemmas`, which ship with the package. It is the laptop's
# default.
defaults: [choices, fables, conflicts, dilemmas]
