# A small embedder from another family, with which `task=reproduce` also describes the pools.
name: intfloat/e5-small-v2
tiny: ${model.tiny}
