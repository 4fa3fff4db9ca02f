# Gemma 4 E4B. Adapters go on the text layers only.
defaults: [_base, _self_]
name: google/gemma-4-E4B-it
family: gemma4
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
