# @package _global_
defaults:
  - /embedder: minilm
task: describe
experiment: describe
