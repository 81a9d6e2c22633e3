import json
from pathlib import Path

from api.app import RestApi


def test_the_committed_openapi_document_is_current():
    committed = json.loads((Path(__file__).parents[2] / "docs" / "openapi.json").read_text())
    assert committed == RestApi().openapi(), "run `make openapi`"
