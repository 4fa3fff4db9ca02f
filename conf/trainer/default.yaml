epochs: 2
max_steps: ??? # if not null, the length of the run in place of epochs
prompts_per_step: ???
learning_rate: ???
warmup_steps: 0
max_grad_norm: 1.0
lora: # of a new adapter; model.adapter keeps its own. null trains all the weights
  rank: 16
  alpha: 32
micro_batch_tokens: 1536
gradient_checkpointing: false
checkpoint_every: 1
signal_checks: true
devices: 1
strategy: ddp # with several devices; fsdp shards the weights and the optimiser
max_server_gap: 0.1 # mean distance of vLLM's log-probs from ours, past which the run stops
