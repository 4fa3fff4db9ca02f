_target_: moralflow.rewards.tournament.reward.Tournament
judge: ${oc.select:action_judge,${judge}} # the first is there only with `cases`
schedule: ${schedule}
length_penalty: 0.0005 # per token, in units of log strength
ridge: 0.1 # the Gaussian prior that keeps an unbeaten completion finite
checks: # stop when a rate, averaged over this many steps, passes its limit
  steps: 4
  max_tie_rate: 0.9
  max_failure_rate: 0.25
