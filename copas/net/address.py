"""A table's address, as people type, paste and dictate it."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import quote, unquote

from copas.net.limits import MAX_ADDRESS, MAX_TABLE_NAME

DEFAULT_PORT = 2613
_SCHEMES = {None: False, "ws": False, "http": False, "wss": True, "https": True}
_ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z]+)://)?(?P<host>\[[0-9a-f]*:[0-9a-f:.]+\]|[\w.-]+)"
    r"(?::(?P<port>[^/]*))?(?P<path>/.*)?"
)
_IN_A_SENTENCE = re.compile(r"(?<=\s)(wss?://|[\w.-]+:\d+/)\S+")
_WITHOUT_SIGNS = re.compile(r"([\w.,-]+)[ :]+(\d+)[ /]+([^/:]+)")
_WRAPPERS = "\"'“”«»<>().,;!"


class BadAddress(ValueError):
    """Its argument names the message that explains it."""


class Address(NamedTuple):
    host: str
    port: int
    table: str  # Words joined by hyphens. Empty if only a server was given.
    secure: bool = False
    folders: tuple[str, ...] = ()  # Before the table's name, for a proxy.

    @property
    def server(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        if not self.secure:
            return f"{host}:{self.port}"
        return f"wss://{host}" if self.port == 443 else f"wss://{host}:{self.port}"

    @property
    def url(self) -> str:
        """The same however the name was written, so that a proxy can hash it."""
        path = quote("/".join((*self.folders, table_key(self.table))))
        return f"{'' if self.secure else 'ws://'}{self.server}/{path}"

    @property
    def words(self) -> str:
        return self.table.replace("-", " ")

    def __str__(self) -> str:
        return "/".join((self.server, *self.folders, self.table))


def table_key(name: str) -> str:
    """What counts of a name: not its case, accents, spaces or hyphens."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def parse_address(typed: str, most: int = MAX_ADDRESS) -> Address:
    if len(typed) > most:
        raise BadAddress("address-too-long")
    text = "".join(c for c in unicodedata.normalize("NFKC", typed) if c.isprintable())
    text = text.lower().strip(_WRAPPERS + " ").replace("\\", "/")
    if "/" not in text and (found := _WITHOUT_SIGNS.fullmatch(text)):
        text = "{}:{}/{}".format(*found.groups())
    try:
        return _read(text)
    except BadAddress:
        if found := _IN_A_SENTENCE.search(text):
            return _read(found[0].strip(_WRAPPERS))
        if found := _WITHOUT_SIGNS.fullmatch(text):
            return _read("{}:{}/{}".format(*found.groups()))
        raise


def _read(text: str) -> Address:
    # Spaces part the words of the name, and mean nothing before it.
    server, _, name = text.rstrip("/ ").rpartition("/")
    if not server or server.replace(" ", "").endswith(":/"):
        server, name = text.rstrip("/ "), ""
    # On a Brazilian number pad, the decimal key types a comma.
    found = _ADDRESS.fullmatch(server.replace(" ", "").replace(",", "."))
    if not found or found["scheme"] not in _SCHEMES:
        raise BadAddress("address-unreadable")
    table = "-".join(re.findall(r"[^\W_]+", unquote(name)))
    if name and not 0 < len(table_key(table)) <= MAX_TABLE_NAME:
        raise BadAddress("address-bad-name")
    port = found["port"] or str(443 if _SCHEMES[found["scheme"]] else DEFAULT_PORT)
    if not (port.isascii() and port.isdigit() and 0 < int(port) < 2**16):
        raise BadAddress("address-bad-port")
    folders = tuple(filter(None, (found["path"] or "").split("/")))
    return Address(_host(found["host"]), int(port), table, _SCHEMES[found["scheme"]], folders)


def _host(written: str) -> str:
    if written.startswith("["):
        return written[1:-1]
    try:
        host = written.encode("idna").decode()
    except UnicodeError:
        raise BadAddress("address-unreadable") from None
    if not re.fullmatch(r"[\d.]+", host):
        return host
    # The system would read 192.168.5 as some other machine's number.
    parts = host.split(".")
    if len(parts) != 4 or not all(part and int(part) < 256 for part in parts):
        raise BadAddress("address-bad-number")
    return ".".join(str(int(part)) for part in parts)
