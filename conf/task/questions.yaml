# @package _global_
task: questions
