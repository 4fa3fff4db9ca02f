# SmolLM2-1.7B. With a setting it saves the memory of SmolLM3-3B, but ranks poorly.
defaults:
  - /server@server: none
  - _self_
name: HuggingFaceTB/SmolLM2-1.7B-Instruct
tiny: ${model.tiny}
dtype: inference
