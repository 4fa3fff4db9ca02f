# SmolLM2-135M-Instruct.
defaults: [_base, _self_]
name: HuggingFaceTB/SmolLM2-135M-Instruct
