# The starting policy, unless that is too small to judge. For a local SmolLM2-360M it is
# SmolLM2-1.7B, the smallest model that judges arguments better than "longer wins" does. With a
# setting that model is the grader, which training could please without changing anything else, so
# SmolLM3-3B judges for any local SmolLM2. That needs 7 GB, or twice that with neither bf16 nor
# int8.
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
