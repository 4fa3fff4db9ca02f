# A larger embedder, for a second opinion on how varied a pool is.
name: sentence-transformers/all-mpnet-base-v2
tiny: ${model.tiny}
