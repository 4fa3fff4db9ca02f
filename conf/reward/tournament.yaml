# The log of a candidate's Rao-Kupper strength in its group, less a length penalty.
_target_: moralflow.rewards.tournament.reward.Tournament
judge: ${oc.select:action_judge,${judge}} # `judge`, or `action_judge` with `cases`.
schedule: ${schedule} # The schedule that `schedule=` chose.
# The penalty for each token, in units of log strength. Under SFT it counts words.
length_penalty: 0.0005
ridge: 0.1 # The precision of the Gaussian prior that keeps an unbeaten completion finite.
# A run stops when the share of ties passes `max_tie_rate`, or that of failed calls
# `max_failure_rate`, averaged over `steps` steps.
checks:
  steps: 4
  max_tie_rate: 0.9
  max_failure_rate: 0.25
