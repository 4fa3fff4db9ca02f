# SmolLM2-360M.
defaults:
  - /server@server: none
  - _self_
name: HuggingFaceTB/SmolLM2-360M-Instruct
tiny: ${model.tiny}
