# The starting policy, unless that is too small to judge. SmolLM2-1.7B is the smallest model that
# judges arguments better than "longer wins" does. In a setting it is the grader, and training could
# please a grader without changing anything else, so another model judges there.
defaults: [start, _self_]
name: >-
  ${if_equal:${setting},{},
  ${if_equal:[${model.name},${model.server.url}],[HuggingFaceTB/SmolLM2-360M-Instruct,null],
  HuggingFaceTB/SmolLM2-1.7B-Instruct,${model.name}},
  ${if_in:[${model.name},${model.server.url}],[[HuggingFaceTB/SmolLM2-135M-Instruct,null],
  [HuggingFaceTB/SmolLM2-360M-Instruct,null],[HuggingFaceTB/SmolLM2-1.7B-Instruct,null]],
  HuggingFaceTB/SmolLM3-3B,${model.name}}}
dtype: >-
  ${if_equal:${.name},${model.name},${model.dtype},
  ${if_in:${.name},[HuggingFaceTB/SmolLM2-1.7B-Instruct,HuggingFaceTB/SmolLM3-3B],inference,${model.dtype}}}
