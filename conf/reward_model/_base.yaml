# The model of `reward=neural`, with the keys of `model`. `reward_model.name=` also takes a language
# model, which gets a new head. The five of the paper are our reading of its short names, and only
# `minilm` has been run.
name: ???
revision: main
adapter: null
dtype: auto
tiny: ${model.tiny}
trust_remote_code: false # Whether the checkpoint's own Python may run.
