# SmolLM3-3B.
defaults: [_base, _self_]
name: HuggingFaceTB/SmolLM3-3B
dtype: fastest
