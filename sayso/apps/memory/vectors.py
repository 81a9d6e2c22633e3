"""The Qdrant collection behind the index. Everything here blocks."""

from qdrant_client import QdrantClient, models

from sayso.apps.memory.index import Shelf
from sayso.apps.planning.embedding import DIMENSIONS, local_embedder
from sayso.base.settings import Settings

COLLECTION = "sayso_notes"
_LEAST_LIKENESS = 0.25
"""A cosine. With no floor, every query would find every note."""
_BATCH = 256


class Vectors:
    def __init__(self, settings: Settings) -> None:
        self._is_server = settings.qdrant_url is not None
        if settings.qdrant_url:
            key = settings.qdrant_api_key.get_secret_value() if settings.qdrant_api_key else None
            self._client = QdrantClient(url=settings.qdrant_url, api_key=key, timeout=5, check_compatibility=False)
        else:
            self._client = QdrantClient(path=str(settings.qdrant_folder))
        self._in_line: dict[str, object] = {}

    def nearest(self, shelves: list[Shelf], query: str, limit: int) -> list[str]:
        self._create_if_gone()
        for shelf in shelves:
            if self._in_line.get(shelf.place) != shelf.stamp:
                self._bring_in_line(shelf)
        found = self._client.query_points(
            COLLECTION,
            local_embedder().embed([query])[0].tolist(),
            query_filter=_in([shelf.place for shelf in shelves]),
            limit=limit,
            score_threshold=_LEAST_LIKENESS,
            with_payload=False,
        )
        return [str(point.id) for point in found.points]

    def forget(self, ids: list[str]) -> None:
        self._create_if_gone()
        self._client.delete(COLLECTION, models.PointIdsList(points=[*ids]))

    def close(self) -> None:
        self._client.close()

    def _create_if_gone(self) -> None:
        if not self._client.collection_exists(COLLECTION):
            self._in_line.clear()
            shape = models.VectorParams(size=DIMENSIONS, distance=models.Distance.COSINE)
            self._client.create_collection(COLLECTION, shape)
            if self._is_server:
                self._client.create_payload_index(COLLECTION, "place", models.PayloadSchemaType.KEYWORD)

    def _bring_in_line(self, shelf: Shelf) -> None:
        # Qdrant is read first, so that a note that another process has just added is not taken for a removed one.
        held = self._held(shelf.place)
        wanted = set(shelf.ids())
        if removed := held - wanted:
            self.forget(list(removed))
        new = list(wanted - held)
        for start in range(0, len(new), _BATCH):
            texts = shelf.texts(new[start : start + _BATCH])
            embedded = zip(texts, local_embedder().embed(list(texts.values())).tolist(), strict=True)
            points = [models.PointStruct(id=id, vector=one, payload={"place": shelf.place}) for id, one in embedded]
            self._client.upsert(COLLECTION, points)
        self._in_line[shelf.place] = shelf.stamp

    def _held(self, place: str) -> set[str]:
        ids, offset = set[str](), None
        while True:
            page, offset = self._client.scroll(COLLECTION, _in([place]), 10_000, offset=offset, with_payload=False)
            ids |= {str(point.id) for point in page}
            if offset is None:
                return ids


def _in(places: list[str]) -> models.Filter:
    return models.Filter(must=[models.FieldCondition(key="place", match=models.MatchAny(any=places))])
