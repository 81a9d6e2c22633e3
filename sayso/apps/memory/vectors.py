"""The Qdrant collection behind the index. Everything here blocks."""

from pathlib import Path

from pydantic import SecretStr
from qdrant_client import QdrantClient, models

from sayso.apps.memory.note_set import NoteSet
from sayso.apps.planning.embedding import DIMENSIONS, local_embedder

COLLECTION = "sayso_notes"
_MIN_SIMILARITY = 0.25
"""This is a cosine. With no floor, every query would find every note."""
_BATCH = 256


class Vectors:
    def __init__(self, url: str | None, api_key: SecretStr | None, folder: Path | None) -> None:
        self._is_server = url is not None
        if url:
            key = api_key.get_secret_value() if api_key else None
            self._client = QdrantClient(url=url, api_key=key, timeout=5, check_compatibility=False)
        else:
            self._client = QdrantClient(path=str(folder))
        self._synced: dict[str, object] = {}

    def nearest(self, note_sets: list[NoteSet], query: str, limit: int) -> list[str]:
        self._create_if_gone()
        for note_set in note_sets:
            if self._synced.get(note_set.place) != note_set.stamp:
                self._sync(note_set)
        found = self._client.query_points(
            COLLECTION,
            local_embedder().embed([query])[0].tolist(),
            query_filter=_in([note_set.place for note_set in note_sets]),
            limit=limit,
            score_threshold=_MIN_SIMILARITY,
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
            self._synced.clear()
            shape = models.VectorParams(size=DIMENSIONS, distance=models.Distance.COSINE)
            self._client.create_collection(COLLECTION, shape)
            if self._is_server:
                self._client.create_payload_index(COLLECTION, "place", models.PayloadSchemaType.KEYWORD)

    def _sync(self, note_set: NoteSet) -> None:
        # Qdrant is read first, so that a note that another process has just added is not taken for a removed one.
        indexed = self._indexed_ids(note_set.place)
        wanted = set(note_set.ids())
        if removed := indexed - wanted:
            self.forget(list(removed))
        new = list(wanted - indexed)
        for start in range(0, len(new), _BATCH):
            texts = note_set.texts(new[start : start + _BATCH])
            embedded = zip(texts, local_embedder().embed(list(texts.values())).tolist(), strict=True)
            points = [models.PointStruct(id=id, vector=one, payload={"place": note_set.place}) for id, one in embedded]
            self._client.upsert(COLLECTION, points)
        self._synced[note_set.place] = note_set.stamp

    def _indexed_ids(self, place: str) -> set[str]:
        ids, offset = set[str](), None
        while True:
            page, offset = self._client.scroll(COLLECTION, _in([place]), 10_000, offset=offset, with_payload=False)
            ids |= {str(point.id) for point in page}
            if offset is None:
                return ids


def _in(places: list[str]) -> models.Filter:
    return models.Filter(must=[models.FieldCondition(key="place", match=models.MatchAny(any=places))])
