# A share of the pairs is judged. A first round chooses the pairs of the second.
_target_: moralflow.rewards.tournament.schedule.Adaptive
share: 0.4
