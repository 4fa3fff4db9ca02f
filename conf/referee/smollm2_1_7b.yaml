defaults:
  - /server@server: none
  - _self_
name: HuggingFaceTB/SmolLM2-1.7B-Instruct
tiny: ${model.tiny}
dtype: inference
