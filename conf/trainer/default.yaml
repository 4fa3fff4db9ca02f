# The length of training, its optimiser and its use of memory. The values are GRPO's, and SFT and
# DPO have their own.
epochs: 2 # The passes over the training prompts.
# If not null, the length of the run in place of `epochs`. A change trains anew.
max_steps: ${scaled:trainer.max_steps,null}
prompts_per_step: ${scaled:trainer.prompts_per_step,4} # The prompts of one update.
# Adam's learning rate. The values are meant for LoRA, and are untuned at paper scale.
learning_rate: ${scaled:trainer.learning_rate,0.00001}
warmup_steps: ${scaled:trainer.warmup_steps,10} # The steps over which the learning rate rises.
max_grad_norm: 1.0 # The gradient is clipped to this norm.
# The `rank` (16) and `alpha` (32) of a new adapter. Null trains the whole text model in fp32, since
# bf16 would round most of an update away. That takes about 24 bytes a weight under GRPO and 12 for
# a checkpoint, needs a lower learning rate, and makes `adapter/` a whole model.
lora:
  rank: 16
  alpha: 32
# The tokens of one forward pass. Lower it if training runs out of memory.
micro_batch_tokens: ${scaled:trainer.micro_batch_tokens,8192}
# Whether activations are computed again to save memory.
gradient_checkpointing: ${scaled:trainer.gradient_checkpointing,true}
checkpoint_every: 1 # The steps between checkpoints.
# Whether a reward may stop a run that has no signal, as when over 25% of four steps' candidates get
# no reward.
signal_checks: true
# The processes on one machine. Each group stays on one, so those beyond `prompts_per_step` are
# idle.
devices: 1
# With several devices, `ddp` holds the whole model on each, and `fsdp` shards the weights,
# gradients and optimiser. The model must still fit one device, since it is loaded whole and is
# gathered whenever it samples without vLLM.
strategy: ddp
# A run stops if vLLM's log-probs are further than this from the trainer's, on average.
max_server_gap: 0.1
