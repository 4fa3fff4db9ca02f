# SmolLM2-1.7B-Instruct.
defaults: [_base, _self_]
name: HuggingFaceTB/SmolLM2-1.7B-Instruct
