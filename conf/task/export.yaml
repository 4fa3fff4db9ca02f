# @package _global_
task: export
experiment: export
export:
  merge: true # one model in fp32; false writes the PEFT adapter
