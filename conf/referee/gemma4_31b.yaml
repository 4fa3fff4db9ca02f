# Gemma 4 31B, the first paper's frozen judge.
defaults:
  - /server@server: none
  - _self_
name: google/gemma-4-31B-it
family: gemma4
tiny: ${model.tiny}
batch_tokens: 12288 # Its weights leave little room on an 80 GB card.
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
