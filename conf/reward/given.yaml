# The labels in `preferences`, as they are.
defaults: [_labels, _self_]
_target_: moralflow.rewards.given.GivenReward
