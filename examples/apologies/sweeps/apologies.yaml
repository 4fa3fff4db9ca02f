grids:
  - +experiment: fewer_apologies
    reward.beta.needless_apology: [0, 4, inf]
  - setting: support
    reward: no_apology
    eval: manners
    decoding.thinking_tokens: 0
    eval.decoding.thinking_tokens: 0
    trainer.max_steps: 16
