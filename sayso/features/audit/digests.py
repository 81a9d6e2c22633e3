"""A digest of an event's data that lets a value be removed, and does not let one be changed.

Each value is hashed with a salt of its own, derived from its container's. To remove a value, its digest is kept in
place of its salt, and the salts above it give way to those of its siblings. The whole still has the same digest, and
without the salt nobody can test guesses at what was there.
"""

import hashlib
import json
import secrets
from json.encoder import encode_basestring_ascii as _quoted

from sayso.base.values import Json, JsonObject
from sayso.upstreams.secrets import MASK

Proof = str | list[str] | dict[str, "Proof"]
"""A whole value's proof is its salt, and a removed one's is `[its digest]`. A partly removed one has one per part."""

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


def new_proof() -> Proof:
    return secrets.token_hex(16)


def data_digest(data: JsonObject, proof: Proof) -> str:
    """Raises `ValueError` if the proof does not fit the data."""
    return _digest(_with_removed_keys(data, proof), proof)


def after_removal(data: JsonObject, left: JsonObject, proof: Proof) -> Proof:
    """The proof for `left`, which is `data` with some keys dropped and some values masked."""
    whole = _with_removed_keys(data, proof)
    return {
        key: _narrowed(whole[key], left[key], part) if key in left else [_digest(whole[key], part)]
        for key, part in _proofs_of(whole, proof).items()
    }


def sha256(value: Json) -> str:
    return hashlib.sha256(_canonical(value).encode()).hexdigest()


def _with_removed_keys(data: JsonObject, proof: Proof) -> JsonObject:
    if not isinstance(data, dict):
        raise ValueError("an event's data is an object")
    removed = [key for key, part in proof.items() if isinstance(part, list)] if isinstance(proof, dict) else []
    return dict.fromkeys(removed, MASK) | data


def _digest(value: Json, proof: Proof) -> str:
    if isinstance(proof, list):
        if value != MASK:
            raise ValueError("something stands in place of a removed value")
        return proof[0]
    parts = _parts(value)
    if isinstance(proof, str) and not parts:
        return sha256([proof, value])
    proofs = _proofs_of(parts, proof)
    digests = {key: _digest(part, proofs[key]) for key, part in parts.items()}
    return sha256({"object" if isinstance(value, dict) else "array": digests})


def _narrowed(old: Json, new: Json, proof: Proof) -> Proof:
    if new == old:
        return proof
    if new == MASK:
        return [_digest(old, proof)]
    parts, left = _parts(old), _parts(new)
    return {key: _narrowed(parts[key], left[key], part) for key, part in _proofs_of(parts, proof).items()}


def _parts(value: Json) -> JsonObject:
    if isinstance(value, list):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _proofs_of(parts: JsonObject, proof: Proof) -> dict[str, Proof]:
    if isinstance(proof, str):
        # This is `sha256({"salt": proof, "key": key})` without the encoder, which costs more than the hash does.
        end = f',"salt":{_quoted(proof)}}}'
        return {key: hashlib.sha256(f'{{"key":{_quoted(key)}{end}'.encode()).hexdigest()[:32] for key in parts}
    if not isinstance(proof, dict) or proof.keys() != parts.keys():
        raise ValueError("the proof is for another value")
    return proof
