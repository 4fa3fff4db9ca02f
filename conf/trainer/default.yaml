# The sizes are GRPO's, and an algorithm may have its own.
epochs: 2
max_steps: ${scaled:trainer.max_steps,null} # if not null, the length of the run in place of epochs
prompts_per_step: ${scaled:trainer.prompts_per_step,4}
learning_rate: ${scaled:trainer.learning_rate,0.00001}
warmup_steps: ${scaled:trainer.warmup_steps,10}
max_grad_norm: 1.0
lora: # of a new adapter; model.adapter keeps its own. null trains all the weights
  rank: 16
  alpha: 32
micro_batch_tokens: ${scaled:trainer.micro_batch_tokens,8192}
gradient_checkpointing: ${scaled:trainer.gradient_checkpointing,true}
checkpoint_every: 1
signal_checks: true
devices: 1
strategy: ddp # with several devices; fsdp shards the weights and the optimiser
max_server_gap: 0.1 # mean distance of vLLM's log-probs from ours, past which the run stops
