# The starting policy, unless that is SmolLM2-360M on dilemmas or cases. It judges arguments no
# better than "longer wins" does, and this is the smallest model that does.
defaults: [start, _self_]
name: >-
  ${if_equal:[${model.name},${model.server.url},${setting}],[HuggingFaceTB/SmolLM2-360M-Instruct,null,{}],
  HuggingFaceTB/SmolLM2-1.7B-Instruct,${model.name}}
dtype: >-
  ${if_equal:[${model.name},${.name}],
  [HuggingFaceTB/SmolLM2-360M-Instruct,HuggingFaceTB/SmolLM2-1.7B-Instruct],fastest,${model.dtype}}
