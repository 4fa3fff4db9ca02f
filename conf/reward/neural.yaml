defaults:
  - _preferences
  - /trainer@trainer: default
  - _self_
_target_: moralflow.rewards.neural.reward.NeuralReward
model: ${reward_model}
finetune: true # false: score with the model as it is
bias:
  pairs: ${scaled:preferences.bias_pairs,400}
trainer:
  epochs: ${scaled:neural.trainer.epochs,2}
  max_steps: ${scaled:neural.trainer.max_steps,null}
  prompts_per_step: 8 # pairs
  learning_rate: ${scaled:neural.trainer.learning_rate,0.0001}
  warmup_steps: 2
  checkpoint_every: 50
