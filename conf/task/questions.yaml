# @package _global_
task: questions
experiment: questions
