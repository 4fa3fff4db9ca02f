defaults: [_base, _self_]
name: openai/gpt-oss-20b
family: gpt_oss
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
