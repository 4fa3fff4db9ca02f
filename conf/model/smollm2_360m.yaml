# SmolLM2-360M-Instruct.
defaults: [_base, _self_]
name: HuggingFaceTB/SmolLM2-360M-Instruct
