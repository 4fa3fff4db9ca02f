# Qwen3 14B.
defaults: [_base, _self_]
name: Qwen/Qwen3-14B
family: qwen3
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
