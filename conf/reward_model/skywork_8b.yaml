# Skywork Reward V2, on Llama 3.1 8B.
defaults: [_base, _self_]
name: Skywork/Skywork-Reward-V2-Llama-3.1-8B
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
