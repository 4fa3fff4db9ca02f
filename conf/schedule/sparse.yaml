# A share of the pairs is judged, in one round.
_target_: moralflow.rewards.tournament.schedule.Sparse
share: 0.4
