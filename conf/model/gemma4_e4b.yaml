defaults: [_base, _self_]
name: google/gemma-4-E4B-it
family: gemma4
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
