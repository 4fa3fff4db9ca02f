# A random chain of pairs is judged first, and its verdicts choose the others, which favours close
# pairs. The judge reads the prompt once more for the second round.
_target_: moralflow.rewards.tournament.schedule.Adaptive
share: 0.4
