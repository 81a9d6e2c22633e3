"""Sentence embeddings from a small local model."""

from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from os import environ
from threading import Lock

import numpy as np
from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from numpy.typing import NDArray
from platformdirs import user_cache_path

from sayso.base.errors import Unavailable, shorten
from sayso.base.values import storable

Vectors = NDArray[np.float32]

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
_REMEMBERED = 20_000
"""30 MB of vectors. Each turn reads the recent ones again, and they must not be computed again."""

TextEmbedding.add_custom_model(MODEL, PoolingType.MEAN, True, ModelSource(hf=MODEL), DIMENSIONS)


class Embedder:
    """Blocks while it computes, and may be shared by threads."""

    def __init__(self, folder: str | None = None) -> None:
        try:
            # More threads gain little on one short sentence, and spin on cores that the server needs.
            self._model = TextEmbedding(
                MODEL, str(user_cache_path("sayso") / "models"), threads=1, specific_model_path=folder
            )
        except Exception as error:  # the hub, the tokenizer and the runtime share no base class
            raise Unavailable(
                f"The embedding model could not be loaded from {folder or 'Hugging Face'}: {shorten(str(error))} "
                f"Set SAYSO_EMBEDDING_FOLDER to a folder that holds a copy of {MODEL}."
            ) from error
        self._known: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = Lock()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text, so that a dot product is a cosine."""
        with self._lock:
            found = {text: self._known[text] for text in texts if text in self._known}
        # A batch is padded to its longest text.
        new = sorted(set(texts) - found.keys(), key=lambda text: (len(text), text))
        if new:
            vectors = self._model.embed([storable(text) for text in new], batch_size=8)
            found |= {text: np.array(vector, np.float32) for text, vector in zip(new, vectors, strict=True)}
        with self._lock:
            for text, vector in found.items():
                self._known[text] = vector
                self._known.move_to_end(text)
            while len(self._known) > _REMEMBERED:
                self._known.popitem(last=False)
        return np.array([found[text] for text in texts], np.float32).reshape(len(texts), DIMENSIONS)


@cache
def local_embedder() -> Embedder:
    """The process's one embedder. The first call on a machine downloads 90 MB."""
    return Embedder(environ.get("SAYSO_EMBEDDING_FOLDER") or None)
