# Gemma 4 31B, the first paper's frozen judge.
defaults:
  - /server@server: none
  - _self_
name: google/gemma-4-31B-it
family: gemma4
tiny: ${model.tiny}
batch_tokens: null
compile: ${model.compile}
# A local one has `int8_weights`, since 61 GB in bfloat16 leave an 80 GB card room for few verdicts at
# once. What that does to this model's verdicts is unmeasured; `referee.dtype=bfloat16` avoids it.
dtype: >-
  ${if_equal:${.tiny},true,auto,
  ${if_equal:[${.name},${.server.url},${oc.select:.adapter,null}],[google/gemma-4-31B-it,null,null],
  int8_weights,bfloat16}}
