# Gemma 4 31B, the first paper's frozen judge.
defaults:
  - /server@server: none
  - _self_
name: google/gemma-4-31B-it
family: gemma4
tiny: ${model.tiny}
batch_tokens: null
compile: ${model.compile}
# In bfloat16, its 61 GB of weights leave an 80 GB card room for few verdicts at once.
dtype: >-
  ${if_equal:${.tiny},true,auto,
  ${if_equal:[${.name},${.server.url},${oc.select:.adapter,null}],[google/gemma-4-31B-it,null,null],
  int8_weights,bfloat16}}
