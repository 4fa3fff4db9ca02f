# The labels in `reward.preferences`, as they are.
defaults: [_labels, _self_]
_target_: moralflow.rewards.given.GivenReward
