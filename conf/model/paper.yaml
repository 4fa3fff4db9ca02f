# Gemma 4 E4B on dilemmas, as in the first paper, and Gemma 3 12B with a setting, as in the second.
defaults: [_base, _self_]
name: ${if_equal:${setting},{},google/gemma-4-E4B-it,google/gemma-3-12b-it}
family: ${if_equal:${setting},{},gemma4,gemma3}
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
