# @package _global_
# The command line takes task=plan for itself, and plans the rest of the command.
task: plan
