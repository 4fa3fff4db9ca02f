# The laptop's policy: the larger one on dilemmas and cases, and the smaller with a setting.
defaults: [_base, _self_]
name: HuggingFaceTB/SmolLM2-${if_equal:${setting},{},360M,135M}-Instruct
dtype: ${if_equal:${.name},HuggingFaceTB/SmolLM2-360M-Instruct,fastest,auto}
