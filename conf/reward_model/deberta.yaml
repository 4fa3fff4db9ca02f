# OpenAssistant's DeBERTa-v3-large.
defaults: [_base, _self_]
name: OpenAssistant/reward-model-deberta-v3-large-v2
