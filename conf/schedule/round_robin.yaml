# Every pair of a group is judged.
_target_: moralflow.rewards.tournament.schedule.RoundRobin
