defaults: [_base, _self_]
name: google/gemma-3-12b-it
family: gemma3
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
