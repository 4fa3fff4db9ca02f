# @package _global_
task: clean
