# One round of a random chain of pairs, and those that most lower the variance of the strengths (a
# greedy A-optimal design).
_target_: moralflow.rewards.tournament.schedule.Sparse
# The most that is judged, as a share of all pairs. The chain is always judged, and a failed pair is
# not replaced.
share: 0.4
