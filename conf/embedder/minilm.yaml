# The sentence embedder that finds near-duplicate dilemmas. It takes the keys of `model`.
name: sentence-transformers/all-MiniLM-L6-v2
tiny: ${model.tiny}
