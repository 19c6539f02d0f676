"""Derives a table's keys from its words, and the words from the host's key.

The package's docstring explains how they are used. Every release must derive the same values, or
friends with different releases could not meet. For the same reason a released word list never
changes: one word more or less would change the words of every host.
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
    """The secrets that anyone with a table's words can derive.

    The constructor blocks for up to a second or two, which makes guessing words slow.
    """

    def __init__(self, table: str) -> None:
        secrets = _slow_hash(table_key(table).encode(), b"copas table 1")
        self._secret = secrets[:KEY_BYTES]
        self._password = secrets[KEY_BYTES:]

    def endpoint_key(self, url: str) -> bytes:
        """Returns the secret key of the host's endpoint at a relay, however its URL is spelt."""
        host, port = host_and_port(url)
        return _keyed_hash(self._secret, f"{host.rstrip('.')} {port}".encode())

    def proof(self, guest: bytes) -> bytes:
        """Returns the proof that a guest knows the words. It is valid only for that guest's key."""
        return _keyed_hash(self._password, guest)


def words_of_host(host_key: bytes, word_list: Sequence[str]) -> str:
    """Returns the five words that name this public key, joined by hyphens. It blocks.

    Five words carry about 39 bits, so finding another key with the same words takes about 2 ** 39
    slow hashes.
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
    """Returns the host's secret signing key, which cannot be derived from the words."""
    return _keyed_hash(bytes.fromhex(host_token), b"copas host key")


def transcript_to_sign(guest: bytes, endpoint: bytes) -> bytes:
    """Returns what the host signs. It names both ends, so the signature cannot be replayed."""
    return b"copas host" + guest + endpoint


@lru_cache(maxsize=16)  # A host's key is checked for each relay and each language.
def _slow_hash(data: bytes, purpose: bytes) -> bytes:
    return scrypt(data, salt=purpose, n=2**16, r=8, p=1, maxmem=2**27)


def _keyed_hash(key: bytes, data: bytes) -> bytes:
    return blake2b(data, key=key, digest_size=KEY_BYTES).digest()
