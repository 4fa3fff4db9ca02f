# Gemma 3 12B. It has no thinking channel, so it is given one. Adapters go on the text layers only.
defaults: [_base, _self_]
name: google/gemma-3-12b-it
family: gemma3
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
