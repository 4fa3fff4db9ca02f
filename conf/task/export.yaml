# @package _global_
task: export
experiment: export
export:
  # True writes one merged model. False writes the PEFT adapter, for
  # `peft.AutoPeftModelForCausalLM`. Its config names the base model and its commit.
  merge: true
