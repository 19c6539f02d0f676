"""Parses a table's address, as people type, paste and dictate it.

An address is `HOST:PORT/TABLE`, or a URL whose last part is the table's name. It may be inside a
sentence. Since spaces may also separate the words of a name, the name ends at a space only if words
come before the address, or if its first part has a hyphen or ends a sentence. The words of a name
that Copas generated may be separated by any mix of hyphens and spaces.
"""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import quote, unquote

from copas.narration.language import Language, available_tags
from copas.net.limits import MAX_ADDRESS, MAX_TABLE_NAME

DEFAULT_PORT = 2613
PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 10)  # A host takes the first that is free.
# The port of each scheme, where none is given. A link means what it means to a browser.
_SCHEME_PORTS = {None: DEFAULT_PORT, "ws": DEFAULT_PORT, "http": 80, "wss": 443, "https": 443}
_ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z]+)://)?(?P<host>\[[0-9a-f]*:[0-9a-f:.]+\]|[\w.-]+)"
    r"(?::(?P<port>[^/]*))?(?P<path>/.*)?"
)
_NUMBERS = r"\d+(?:[.,]\d+){2,}"
_DOTTED = r"[\w-]+(?:\.[\w-]+)+"
_HOST = rf"(?:{_NUMBERS}|\[[0-9a-f:.]+\]|{_DOTTED}|(?<!\. )[^\W\d][\w-]*)"
# Patterns that find an address inside a sentence. The most certain form comes first.
_IN_A_SENTENCE = [
    re.compile(rf"(?<!\S)[^\s/]*?(?<![\w@-])(?<![\w-]\.)({form})")
    for form in (
        r"wss?://\S+",
        rf"(?:https?://)?{_HOST}:\d+/\S+",
        rf"(?:https?://)?(?:{_NUMBERS}|{_DOTTED})/\S+",
        rf"(?:{_NUMBERS}|{_DOTTED}):\d+\S*",
    )
]
_START_OF_A_HOST = re.compile(r"([a-z]+ ?: ?/ ?/)?[\d., ]*")
# A name is complete if it has hyphens, as Copas writes it, or if it ends a sentence.
_END_OF_A_NAME = re.compile(r"/[^/]*(\w-\w[^/]*|[.!?])$")
# A dictated address, with spaces in place of its colon or slash.
_WITHOUT_SIGNS = re.compile(rf"(^[\w.,-]*\w| {_NUMBERS})[ :]+(\d+)([ /]+)([^/:]+)$")
_SURROUNDING_SIGNS = "\"'“”«»<>().,;!"


class BadAddress(ValueError):
    """Raised for an unreadable address or invitation, with the message ID that explains why."""

    def __init__(self, message: str, **values: str) -> None:
        super().__init__(message)
        self.message = message
        self.values = {"most": str(MAX_ADDRESS), **values}


class Address(NamedTuple):
    """The server and the name by which a table is reached."""

    host: str
    port: int
    table: str  # Words joined by hyphens. Empty if only a server was given.
    secure: bool = False
    folders: tuple[str, ...] = ()  # The path before the table's name, which a proxy may need.

    @property
    def server(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        if not self.secure:
            return f"{host}:{self.port}"
        return f"wss://{host}" if self.port == 443 else f"wss://{host}:{self.port}"

    @property
    def url(self) -> str:
        """The URL is the same however the name was spelt, so that a proxy can hash it."""
        path = quote("/".join((*self.folders, table_key(self.table))))
        return f"{'' if self.secure else 'ws://'}{self.server}/{path}"

    @property
    def link(self) -> str:
        """The URL at which a browser opens the table."""
        server = self.server.replace("wss:", "https:") if self.secure else f"http://{self.server}"
        return f"{server}/{quote('/'.join((*self.folders, self.table)))}"

    @property
    def short_link(self) -> str:
        """The least that must be typed, in a browser or in Copas, to reach the table."""
        return unquote(self.link).removeprefix("http://")

    @property
    def words(self) -> str:
        return self.table.replace("-", " ")

    def __str__(self) -> str:
        return "/".join((self.server, *self.folders, self.table))


def table_key(name: str) -> str:
    """Normalises a table's name by dropping its case, accents, spaces and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def parse_address(typed: str, most: int = MAX_ADDRESS) -> Address:
    if len(typed) > most:
        raise BadAddress("address-too-long")
    spaced = " ".join(unicodedata.normalize("NFKC", typed).split())
    text = "".join(filter(str.isprintable, spaced)).lower().strip(_SURROUNDING_SIGNS + " ")
    text = _WITHOUT_SIGNS.sub(_restore_signs, text.replace("\\", "/"))
    found = next(filter(None, (form.search(text) for form in _IN_A_SENTENCE)), None)
    if found:
        follows_words = not _START_OF_A_HOST.fullmatch(text, 0, found.start(1))
        has_ended = _END_OF_A_NAME.search(found[1]) and not is_generated_name(
            text.rpartition("/")[2]
        )
        if follows_words or (not found.start(1) and has_ended):
            text = found[1].strip(_SURROUNDING_SIGNS + "?")
    return _parse_bare_address(text)


def is_generated_name(name: str) -> bool:
    """Returns whether every word of the name is in one language's list of table words."""
    words = set(map(table_key, re.split("[- ]+", name)))
    return any(words <= set(Language(tag, str).table_words()) for tag in available_tags())


def _restore_signs(dictated: re.Match[str]) -> str:
    host, port, sign, name = dictated.groups()
    if "/" not in sign:
        name = re.split("[.!?] ", name)[0].replace(" ", "-")
    return f"{host}:{port}/{name}"


def _parse_bare_address(text: str) -> Address:
    # Spaces separate the words of the name, and are ignored before it.
    server, _, name = text.rstrip("/ ").rpartition("/")
    if not server or server.replace(" ", "").endswith(":/"):
        server, name = text.rstrip("/ "), ""
    # On a Brazilian number pad, the decimal key types a comma.
    found = _ADDRESS.fullmatch(server.replace(" ", "").replace(",", "."))
    is_words = re.search(r"[^\W\d],? \w", server.partition("/")[0])
    if not found or found["scheme"] not in _SCHEME_PORTS or is_words:
        raise BadAddress("address-unreadable")
    table = "-".join(re.findall(r"[^\W_]+", unquote(name)))
    if name and not 0 < len(table_key(table)) <= MAX_TABLE_NAME:
        raise BadAddress("address-bad-name")
    port = found["port"] or str(_SCHEME_PORTS[found["scheme"]])
    if not (port.isascii() and port.isdigit() and 0 < int(port) < 2**16):
        raise BadAddress("address-bad-port")
    folders = tuple(filter(None, (found["path"] or "").split("/")))
    is_secure = found["scheme"] in ("wss", "https")
    return Address(_parse_host(found["host"]), int(port), table, is_secure, folders)


def _parse_host(text: str) -> str:
    if text.startswith("["):
        return text[1:-1]
    try:
        host = text.encode("idna").decode()
    except UnicodeError:
        raise BadAddress("address-unreadable") from None
    if not re.fullmatch(r"[\d.]+", host):
        return host
    # All four parts are required: the system would read 192.168.5 as another machine's address.
    parts = host.split(".")
    if len(parts) != 4 or not all(part and int(part) < 256 for part in parts):
        raise BadAddress("address-bad-number")
    return ".".join(str(int(part)) for part in parts)
