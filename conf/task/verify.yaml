# @package _global_
task: verify
experiment: verify
