# @package _global_
# The papers' models and sizes are the groups' own. docs/method.md and docs/steering.md say which
# of the values are ours.
scale: paper
