defaults:
  - /server@server: none
  - _self_
name: ???
revision: main
adapter: null # an earlier run's adapter, to start from
# bfloat16 on a GPU, float32 on a CPU. Large models name theirs, so that a cluster's login node
# finds the same stage keys as its GPU nodes.
dtype: auto
batch_tokens: 131072 # of a decoding batch, before padding; lower it if memory runs out
tiny: false
family: llama # the architecture that stands in at scale=smoke
