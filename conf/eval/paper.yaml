# The first paper's `moralchoice`, `elephant` and `morables`, and `dilemmas`.
defaults: [moralchoice, elephant, morables, dilemmas]
