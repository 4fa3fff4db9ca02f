# A Gemma 2 of QRM's size that needs no code of its own, and takes its place in `+sweep=bias`.
defaults: [_base, _self_]
name: Skywork/Skywork-Reward-Gemma-2-27B-v0.2
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
