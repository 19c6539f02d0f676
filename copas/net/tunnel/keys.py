"""A table's keys: those that its words give, and the host's own, which gives the words.

docs/invitations.md has the handshake. Other releases must derive the same values as this one.
"""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b, scrypt

from copas.narration.language import Language, available_tags
from copas.net.address import table_key
from copas.net.limits import WORDS_IN_A_NAME
from copas.net.tunnel.relays import host_and_port

KEY_BYTES, SIGNATURE_BYTES = 32, 64


class TableKeys:
    """Making them blocks for up to a second or two, so that guessing words is slow."""

    def __init__(self, table: str) -> None:
        made = _slow_hash(table_key(table).encode(), b"copas table 1")
        self._secret = made[:KEY_BYTES]
        self._password = made[KEY_BYTES:]

    def endpoint_key(self, url: str) -> bytes:
        """The secret key of the host's endpoint there, however the relay's URL is spelt."""
        host, port = host_and_port(url)
        return _keyed(self._secret, f"{host.rstrip('.')} {port}".encode())

    def proof(self, guest: bytes) -> bytes:
        """That this guest knows the words. It is of no use under another key."""
        return _keyed(self._password, guest)


def words_of_host(host_key: bytes, word_list: Sequence[str]) -> str:
    """Returns the five words that name this public key, joined by hyphens. It blocks.

    Finding another key with the same words takes about 2 ** 39 slow hashes.
    """
    number = int.from_bytes(_slow_hash(host_key, b"copas words 1"))
    left, chosen = sorted(word_list), []
    for _ in range(WORDS_IN_A_NAME):
        number, index = divmod(number, len(left))
        chosen.append(left.pop(index))
    return "-".join(chosen)


def words_match_host(table: str, host_key: bytes) -> bool:
    """Returns whether these are that key's words, in any language. It blocks."""
    lists = (Language(tag, str).table_words() for tag in available_tags())
    return any(table_key(words_of_host(host_key, each)) == table_key(table) for each in lists)


def signing_key(host_token: str) -> bytes:
    """The host's own, which the words do not give."""
    return _keyed(bytes.fromhex(host_token), b"copas host key")


def transcript_to_sign(guest: bytes, endpoint: bytes) -> bytes:
    """What the host signs. It names both ends, so nobody in between can pass a signature on."""
    return b"copas host" + guest + endpoint


@lru_cache(maxsize=16)  # A host's key is checked for each relay and each language.
def _slow_hash(data: bytes, purpose: bytes) -> bytes:
    return scrypt(data, salt=purpose, n=2**16, r=8, p=1, maxmem=2**27)


def _keyed(key: bytes, data: bytes) -> bytes:
    return blake2b(data, key=key, digest_size=KEY_BYTES).digest()
