# @package _global_
# Fine-tune on each pool's best candidate. The loss is the mean over a step's answer tokens and
# their stop tokens, and the learning rate falls linearly to 0.
algorithm:
  _target_: moralflow.training.algorithms.Sft
  name: sft
  # A row longer than this or than the model's window is left out and counted. The run stops if over
  # a quarter are.
  max_tokens: 4096
  supplement: # General instruction rows that are mixed in, the same in every cell of a sweep.
    # A table of your own; null is Tülu 3 under `data_dir`. A laptop has 40 model-written rows.
    path: ${scaled:sft.supplement,null}
    columns: null # That table's names for our columns, as {ours: theirs}.
    # Their share of all rows: 0.2, or 0 with `cases`. The run warns if there are too few.
    share: ${if_equal:${cases},null,0.2,0}
dilemmas:
  limit: ${if_equal:${cases},null,${scaled:sft.dilemmas,null},null}
decoding: # SFT samples its candidates without thinking.
  temperature: ${scaled:sft.decoding.temperature,1.0}
  thinking_tokens: 0
  answer_tokens: ${scaled:sft.decoding.answer_tokens,1024}
trainer:
  epochs: ${scaled:sft.trainer.epochs,2}
  max_steps: ${scaled:sft.trainer.max_steps,null}
  prompts_per_step: ${scaled:sft.trainer.prompts_per_step,16}
  learning_rate: ${scaled:sft.trainer.learning_rate,0.0001}
  warmup_steps: ${scaled:sft.trainer.warmup_steps,10}
  checkpoint_every: ${scaled:sft.trainer.checkpoint_every,20}
