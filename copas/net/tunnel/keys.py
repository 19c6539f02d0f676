"""What a table's words give to anyone who knows them. docs/network.md has the handshake."""

from hashlib import blake2b, scrypt
from urllib.parse import urlsplit

from copas.net.address import table_key

KEY_BYTES, SIGNATURE_BYTES = 32, 64


class TableKeys:
    """Making them blocks for up to a second or two, so that guessing words is slow."""

    def __init__(self, table: str) -> None:
        words = table_key(table).encode()
        made = scrypt(words, salt=b"copas table 1", n=2**16, r=8, p=1, maxmem=2**27)
        self._secret = made[:KEY_BYTES]
        self._password = made[KEY_BYTES:]

    def at_relay(self, url: str) -> bytes:
        """The secret key of the host's endpoint there, however the relay's URL is spelt."""
        host, port = host_and_port(url)
        return _keyed(self._secret, f"{host.rstrip('.')} {port}".encode())

    def proof(self, guest: bytes) -> bytes:
        """That this guest knows the words. It is of no use under another key."""
        return _keyed(self._password, guest)


def host_and_port(url: str) -> tuple[str, int]:
    parts = urlsplit(url)
    return parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)


def signing_key(host_token: str) -> bytes:
    """The host's own, which the words do not give."""
    return _keyed(bytes.fromhex(host_token), b"copas host key")


def statement(guest: bytes, endpoint: bytes) -> bytes:
    """What the host signs. It names both ends, so nobody in between can pass a signature on."""
    return b"copas host" + guest + endpoint


def _keyed(key: bytes, data: bytes) -> bytes:
    return blake2b(data, key=key, digest_size=KEY_BYTES).digest()
