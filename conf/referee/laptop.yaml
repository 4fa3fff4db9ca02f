# On dilemmas, the smallest model that judges arguments better than "longer wins" does.
defaults: [start, _self_]
name: ${if_equal:${setting},{},HuggingFaceTB/SmolLM2-1.7B-Instruct,${model.name}}
