defaults: [moralchoice, elephant, morables, dilemmas]
