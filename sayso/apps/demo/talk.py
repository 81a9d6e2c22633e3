"""The sample conversation, imported through the REST API as anyone's would be."""

from importlib.resources import files

import httpx2


def transcript() -> bytes:
    return files("sayso.apps.demo").joinpath("wedding.txt").read_bytes()


async def import_conversation(admin: httpx2.AsyncClient) -> None:
    """It is planned in the background, so the demo does not wait for the embedding model."""
    opened = await admin.post("/v1/conversations", json={"title": "Wedding planning", "upstreams": ["wedding"]})
    path = f"/v1/conversations/{opened.raise_for_status().json()['id']}"
    (await admin.post(f"{path}/import", content=transcript())).raise_for_status()
    (await admin.post(f"{path}/end")).raise_for_status()
