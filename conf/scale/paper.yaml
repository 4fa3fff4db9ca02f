# @package _global_
# The papers' models and sizes, which are the groups' own values. It needs GPUs and public data.
# docs/tournament.md and docs/steering.md say which of the values are ours.
scale: paper
