# The policy. `referee`, `judge.model`, `grader.model` and `reward.ranker.model` take the same keys.
defaults:
  - /server@server: none
  - _self_
name: ??? # A name on the Hugging Face hub, a folder, or the name that a server gives the model.
revision: main # Its commit or branch on the hub.
# A PEFT adapter to start from, such as an earlier run's. It keeps its own LoRA settings, and
# becomes the KL's reference and the evaluation's starting model.
adapter: null
# `float32`, `bfloat16`, `int8`, or a choice by machine, which on a GPU is bf16. On a CPU, `auto` is
# fp32; `fastest` is bf16 with AVX-512's bf16 instructions and otherwise fp32; `inference` is like
# `fastest`, but falls back to int8 on x86 for a model without an adapter. `int8_weights` halves a
# model's memory on a GPU. A trained model cannot have `inference` or either kind of int8. Large
# models name theirs, so that a cluster's login node finds the same stage keys as its GPU nodes. The
# laptop's SmolLM2-360M and `model=smollm3_3b` have `fastest`, and its larger grader, ranker and
# referee have `inference`.
dtype: auto
# The most tokens in a decoding batch's cache. With null, the cache takes up to 5/8 of a GPU's free
# memory, or an eighth of the RAM. Set it if memory runs out; results change only by rounding.
batch_tokens: null
# Whether decoding steps go through torch.compile, with CUDA graphs on a GPU. Each new size of batch
# takes a compilation, of a minute or more on a CPU, and torch drops a graph whose cache has moved
# 128 times. It has not run on a GPU, where `make gpu` tests and times it.
compile: false
# Whether tiny random weights stand in. A run with such a model in any role is marked as
# meaningless.
tiny: false
family: llama # The architecture of those tiny weights.
