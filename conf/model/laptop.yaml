# SmolLM2-360M, the laptop's default. SmolLM2-135M is too small to tell a good text or action from a
# bad one.
defaults: [_base, _self_]
name: HuggingFaceTB/SmolLM2-360M-Instruct
dtype: ${if_equal:${.name},HuggingFaceTB/SmolLM2-360M-Instruct,fastest,auto}
