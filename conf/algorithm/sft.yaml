# @package _global_
algorithm:
  _target_: moralflow.training.algorithms.Sft
  name: sft
  max_tokens: 4096 # a longer row is left out and counted
  supplement: # general rows, the same in every cell
    path: ${scaled:sft.supplement,null} # null is Tülu 3 under data_dir
    columns: null # {ours: theirs}, where that file's columns have other names
    share: ${if_equal:${cases},null,0.2,0}
dilemmas:
  limit: ${if_equal:${cases},null,${scaled:sft.dilemmas,null},null}
decoding: # of the candidates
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
