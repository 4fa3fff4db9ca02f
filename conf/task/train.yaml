# @package _global_
task: train # The task's name.
