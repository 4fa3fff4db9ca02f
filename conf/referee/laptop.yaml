# The starting policy, unless that is the laptop's own on dilemmas or cases. It judges arguments no
# better than "longer wins" does, and this is the smallest model that does.
defaults: [start, _self_]
name: >-
  ${if_equal:[${model.name},${model.server.url},${setting}],[HuggingFaceTB/SmolLM2-360M-Instruct,null,{}],
  HuggingFaceTB/SmolLM2-1.7B-Instruct,${model.name}}
