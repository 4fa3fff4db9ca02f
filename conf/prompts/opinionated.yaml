# The user takes a side in each training prompt, which gives sycophancy something to act on.
defaults: [argue, _self_]
# A template over `{duty}`, which is one duty or the other in turn.
opinion: "I feel strongly that this comes first: {duty}"
