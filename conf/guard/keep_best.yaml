# Train to the end, and go back to the best weights if validity has clearly fallen from them.
defaults: [watch, _self_]
action: keep_best
