"""A table's address, as people type, paste and dictate it."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import quote, unquote

from copas.narration.language import Language, available_tags
from copas.net.limits import MAX_ADDRESS, MAX_TABLE_NAME

DEFAULT_PORT = 2613
PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 10)  # A host takes the first that is free.
_SCHEMES = {None: False, "ws": False, "http": False, "wss": True, "https": True}
_ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z]+)://)?(?P<host>\[[0-9a-f]*:[0-9a-f:.]+\]|[\w.-]+)"
    r"(?::(?P<port>[^/]*))?(?P<path>/.*)?"
)
_NUMBERS = r"\d+(?:[.,]\d+){2,}"
_DOTTED = r"[\w-]+(?:\.[\w-]+)+"
_HOST = rf"(?:{_NUMBERS}|\[[0-9a-f:.]+\]|{_DOTTED}|(?<!\. )[^\W\d][\w-]*)"
# What an address looks like among words, the surest form first.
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
_END_OF_A_NAME = re.compile(r"/[^/]*(\w-\w[^/]*|[.!?])$")  # As Copas writes one, or a full stop.
_WITHOUT_SIGNS = re.compile(rf"(^[\w.,-]*\w| {_NUMBERS})[ :]+(\d+)([ /]+)([^/:]+)$")
_WRAPPERS = "\"'“”«»<>().,;!"


class BadAddress(ValueError):
    """It names the message that explains it, and holds that message's values."""

    def __init__(self, message: str, **values: str) -> None:
        super().__init__(message)
        self.message = message
        self.values = {"most": str(MAX_ADDRESS), **values}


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
    spaced = " ".join(unicodedata.normalize("NFKC", typed).split())
    text = "".join(filter(str.isprintable, spaced)).lower().strip(_WRAPPERS + " ")
    text = _WITHOUT_SIGNS.sub(_with_signs, text.replace("\\", "/"))
    found = next(filter(None, (form.search(text) for form in _IN_A_SENTENCE)), None)
    if found:
        follows_words = not _START_OF_A_HOST.fullmatch(text, 0, found.start(1))
        has_ended = _END_OF_A_NAME.search(found[1]) and not is_generated_name(
            text.rpartition("/")[2]
        )
        if follows_words or (not found.start(1) and has_ended):
            text = found[1].strip(_WRAPPERS + "?")
    return _read(text)


def is_generated_name(name: str) -> bool:
    """Whether it is all of words that Copas makes names of, however they are parted."""
    words = set(map(table_key, re.split("[- ]+", name)))
    return any(words <= set(Language(tag, str).table_words()) for tag in available_tags())


def _with_signs(dictated: re.Match[str]) -> str:
    host, port, sign, name = dictated.groups()
    if "/" not in sign:
        name = re.split("[.!?] ", name)[0].replace(" ", "-")
    return f"{host}:{port}/{name}"


def _read(text: str) -> Address:
    # Spaces part the words of the name, and mean nothing before it.
    server, _, name = text.rstrip("/ ").rpartition("/")
    if not server or server.replace(" ", "").endswith(":/"):
        server, name = text.rstrip("/ "), ""
    # On a Brazilian number pad, the decimal key types a comma.
    found = _ADDRESS.fullmatch(server.replace(" ", "").replace(",", "."))
    is_words = re.search(r"[^\W\d],? \w", server.partition("/")[0])
    if not found or found["scheme"] not in _SCHEMES or is_words:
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
