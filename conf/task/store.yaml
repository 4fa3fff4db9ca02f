# @package _global_
task: store
