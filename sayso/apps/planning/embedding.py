"""Sentence embeddings from a small local model."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from functools import cache
from os import environ
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory
from threading import Lock

import numpy as np
from fastembed import TextEmbedding
from fastembed.common.model_description import DenseModelDescription, ModelSource, PoolingType
from numpy.typing import NDArray
from platformdirs import user_cache_path

from sayso.base.errors import Unavailable, shorten
from sayso.base.values import storable

Vectors = NDArray[np.float32]
Adapter = Mapping[str, Vectors]
"""A low-rank change (LoRA) for some of the model's matrices, by node. Each has its two factors, one above the other."""

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
_REMEMBERED = 20_000
"""30 MB of vectors. Each turn reads the recent ones again, and they must not be computed again."""

_FILES = DenseModelDescription(MODEL, ModelSource(hf=MODEL), "onnx/model.onnx", "", "Apache-2.0", 0.09, dim=DIMENSIONS)

TextEmbedding.add_custom_model(MODEL, PoolingType.MEAN, True, _FILES.sources, DIMENSIONS, _FILES.model_file)


class Embedder:
    """Blocks while it computes, and may be shared by threads."""

    def __init__(self, folder: str | None = None) -> None:
        cache_dir = str(user_cache_path("sayso") / "models")
        try:
            self._folder = TextEmbedding.download_model(_FILES, cache_dir, specific_model_path=folder)
            # More threads gain little on one short sentence, and spin on cores that the server needs.
            self._model = TextEmbedding(MODEL, cache_dir, threads=1, specific_model_path=str(self._folder))
        except Exception as error:  # the hub, the tokenizer and the runtime share no base class
            raise Unavailable(
                f"The embedding model could not be loaded from {folder or 'Hugging Face'}: {shorten(str(error))} "
                f"Set SAYSO_EMBEDDING_FOLDER to a folder that holds a copy of {MODEL}."
            ) from error
        self._known: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = Lock()

    def with_adapter(self, adapter: Adapter) -> "Embedder":
        """A second embedder, whose model is this one's as the adapter changes it."""
        try:
            with TemporaryDirectory() as folder:
                for file in self._folder.glob("*.json"):
                    copy(file, folder)
                _write_adapted(self._folder / _FILES.model_file, adapter, Path(folder, _FILES.model_file))
                return Embedder(folder)
        except OSError as error:
            raise Unavailable(f"The planner needs 90 MB in the temporary folder while it starts: {error}") from error
        except (KeyError, ValueError) as error:
            raise Unavailable(f"The model in {self._folder} is not {MODEL}, which the planner needs.") from error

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


def _write_adapted(source: Path, adapter: Adapter, target: Path) -> None:
    import onnx  # only the planner needs it

    model = onnx.load(source)
    matrices = {one.name: one for one in model.graph.initializer}
    nodes = {node.name: node for node in model.graph.node}
    for name, factors in adapter.items():
        stored = matrices[nodes[name].input[1]]
        down, up = np.split(factors, [stored.dims[0]])
        stored.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(stored) + down @ up.T, stored.name))
    target.parent.mkdir()
    onnx.save(model, target)


@cache
def local_embedder() -> Embedder:
    """The process's one embedder. The first call on a machine downloads 90 MB."""
    return Embedder(environ.get("SAYSO_EMBEDDING_FOLDER") or None)
