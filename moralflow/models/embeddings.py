"""Texts as unit vectors."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from moralflow.models.settings import Embedder


def embed(texts: Sequence[str], embedder: Embedder) -> NDArray[np.float64]:
    """Return a unit vector for each text, as texts × dimensions.

    Raises:
        UserError: The embedder cannot be loaded.
    """
    if embedder.tiny:  # offline: hashed words stand in for meaning
        from sklearn.feature_extraction.text import HashingVectorizer

        return HashingVectorizer(n_features=384, stop_words="english").transform(texts).toarray()
    from sentence_transformers import SentenceTransformer  # takes seconds to import

    from moralflow.models.local.checkpoint import reading, refuse_adapter

    with reading(f"the embedder {embedder.name}"):
        refuse_adapter(embedder)
        model = SentenceTransformer(
            embedder.name, revision=embedder.revision, trust_remote_code=False
        )
    return model.encode([*texts], normalize_embeddings=True, show_progress_bar=False).astype(float)
