"""Encrypting the credentials that the database holds, with a key that it does not hold."""

import base64
import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from pydantic import SecretStr

from sayso.base.errors import Invalid

_VERSION = "v1."
_NONCE_BYTES = 12


class KeyUnusable(Invalid):
    """There is no key, or it is not the one that a value was encrypted with. The message is a clause."""


def new_key() -> str:
    return secrets.token_hex(32)


class Cipher:
    """AES-256-GCM. A `context` says what a value belongs to, so that it cannot be copied to another row."""

    def __init__(self, key: SecretStr | None) -> None:
        derive = HKDF(SHA256(), length=32, salt=None, info=b"sayso stored credentials").derive
        self._aes = AESGCM(derive(key.get_secret_value().strip().encode(errors="replace"))) if key else None

    @property
    def has_key(self) -> bool:
        return self._aes is not None

    def encrypt(self, text: str, context: str) -> str:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        encrypted = self.require_key().encrypt(nonce, text.encode(), context.encode())
        return _VERSION + base64.b64encode(nonce + encrypted).decode()

    def decrypt(self, stored: str, context: str) -> str:
        aes = self.require_key()
        try:
            raw = base64.b64decode(stored.removeprefix(_VERSION))
            return aes.decrypt(raw[:_NONCE_BYTES], raw[_NONCE_BYTES:], context.encode()).decode()
        except (InvalidTag, ValueError):
            where = "SAYSO_SECRET_KEY, or `secret.key` in the data folder"
            raise KeyUnusable(f"the key ({where}) is not the one that they were encrypted with") from None

    def require_key(self) -> AESGCM:
        if self._aes is None:
            raise KeyUnusable("SAYSO_SECRET_KEY is not set")
        return self._aes
