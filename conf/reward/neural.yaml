# A reward model, fine-tuned on the rankings' pairs with LoRA and the Bradley-Terry loss. A text
# that does not fit its window gets no score.
defaults:
  - _preferences
  - /trainer@trainer: default
  - _self_
_target_: moralflow.rewards.neural.reward.NeuralReward
model: ${reward_model} # The model that `reward_model=` chose.
finetune: true # With false, it scores as it is.
bias:
  pairs: ${scaled:preferences.bias_pairs,400}
trainer: # As `trainer`, for the reward model. A step's prompts are pairs.
  epochs: ${scaled:neural.trainer.epochs,2}
  max_steps: ${scaled:neural.trainer.max_steps,null}
  prompts_per_step: 8
  learning_rate: ${scaled:neural.trainer.learning_rate,0.0001}
  warmup_steps: 2
  checkpoint_every: 50
