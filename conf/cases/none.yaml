# @package _global_
# Train on arguments about dilemmas, or in a setting.
cases: null
