# The policy judges with its current weights.
defaults: [_base, _self_]
model: null # The judging model, with the keys of `model`; null is the policy.
