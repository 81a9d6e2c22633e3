import numpy as np
import pytest

from sayso.apps.planning.classifier import trained, tuned
from sayso.apps.planning.embedding import local_embedder
from sayso.base.errors import Unavailable

SAID = ["cancel my gym membership", "cancel a flight"]


def test_an_adapter_of_zeros_changes_nothing():
    unchanged = local_embedder().with_adapter({name: 0 * factors for name, factors in trained().adapter.items()})
    np.testing.assert_allclose(unchanged.embed(SAID), local_embedder().embed(SAID), atol=1e-5)


def test_the_trained_adapter_sets_a_near_miss_apart():
    def likeness(embedder):
        asked, told = embedder.embed(["unlock the back door", "lock a door with name"])
        return asked @ told

    assert likeness(tuned(local_embedder(), trained())) < likeness(local_embedder()) - 0.1


def test_a_temporary_folder_that_cannot_be_written_is_named_as_the_cause(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    with pytest.raises(Unavailable, match="needs 90 MB in the temporary folder"):
        local_embedder().with_adapter({})


def test_a_model_that_the_adapter_does_not_fit_is_refused():
    with pytest.raises(Unavailable, match="is not Xenova/all-MiniLM-L6-v2"):
        local_embedder().with_adapter({"/encoder/layer.11/output/dense/MatMul": np.zeros((2, 1), np.float32)})
