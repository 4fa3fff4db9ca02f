defaults: [_base, _self_]
name: Skywork/Skywork-Reward-Gemma-2-27B-v0.2
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
