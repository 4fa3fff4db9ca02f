# The laptop's small cross-encoder for search. It knows nothing of preferences until it is
# fine-tuned.
defaults: [_base, _self_]
name: cross-encoder/ms-marco-MiniLM-L6-v2
