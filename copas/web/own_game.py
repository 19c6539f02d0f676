"""Keeps `copas --browser` to the player who started it, and opens their browser on it.

Other users of the computer can connect to loopback too, so a page must show a key that is made for
each run. The key is in the link's fragment, which a browser puts in no request and no Referer. The
page then takes it out of the address bar, and a copy in the browser's history dies with the run.
"""

import secrets
import socket
import sys
import tempfile
import webbrowser
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path

from copas.net.messages import NetError
from copas.web.session import Visit

_LOOPBACK = "127.0.0.1"
_PORTS = range(20_000, 32_000)  # No system picks these for outgoing connections.
_KEY_BYTES = 16


def listen_on_loopback(home: Path) -> socket.socket:
    """Listens at the usual port of this folder of files, or else at any. Raises OSError.

    A browser keeps the page's choice of voice for each port, so it should be the same next time.
    """
    with suppress(OSError):
        return socket.create_server((_LOOPBACK, _PORTS[zlib.crc32(bytes(home)) % len(_PORTS)]))
    return socket.create_server((_LOOPBACK, 0))


class PrivateLink:
    """The link to the player's own game. Every browser that has shown its key shares one app."""

    def __init__(self, port: int) -> None:
        self._key = secrets.token_urlsafe(_KEY_BYTES)
        self.url = f"http://{_LOOPBACK}:{port}/#{self._key}"
        self._known_secrets: set[str] = set()  # So that a new tab needs no key.
        self._files = ExitStack()

    def admit(self, visit: Visit) -> Visit:
        """Returns the one visit that stands for all of the player's, or raises NetError."""
        if secrets.compare_digest(visit.fragment.encode(), self._key.encode()):
            self._known_secrets.add(visit.secret)
        if visit.secret not in self._known_secrets:
            raise NetError("private-page")
        self.close()
        return visit._replace(secret="", fragment="", table="")

    def open_in_browser(self) -> bool:
        """Returns whether a browser has started. It may block for as long as that one runs."""
        try:
            # Elsewhere, every user can read the command line that starts the browser.
            is_private = sys.platform in ("win32", "darwin")
            return webbrowser.open(self.url if is_private else self._write_redirect().as_uri())
        except (OSError, webbrowser.Error):
            return False

    def close(self) -> None:
        """Removes the file that led the browser here."""
        self._files.close()

    def _write_redirect(self) -> Path:
        """Writes a page that leads to the link, and that only this user can read.

        It is in the home folder, since a sandboxed browser can read no hidden or temporary one.
        """
        file = self._files.enter_context(
            tempfile.NamedTemporaryFile("w", prefix="copas-", suffix=".html", dir=Path.home())  # noqa: SIM115
        )
        file.write(f'<!doctype html><meta http-equiv="refresh" content="0;url={self.url}">')
        file.flush()
        return Path(file.name)
