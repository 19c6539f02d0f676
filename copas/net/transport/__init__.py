"""Messages over any socket. Only this package knows that they travel by websockets."""

import logging
import socket
from contextlib import suppress
from typing import Any

from copas.net import limits

# Or websockets would print a traceback for every broken connection.
SILENT_LOGGER = logging.Logger("copas.net", logging.CRITICAL + 1)


def shared_options() -> dict[str, Any]:
    return {
        "compression": None,
        "open_timeout": limits.HANDSHAKE_TIMEOUT,
        "ping_interval": limits.PING_INTERVAL,
        "ping_timeout": limits.PONG_TIMEOUT,
        "close_timeout": limits.CLOSE_TIMEOUT,
        "logger": SILENT_LOGGER,
    }


def disable_nagle(connected: socket.socket) -> None:
    """asyncio leaves Nagle's algorithm on in a socket that was made with no protocol number."""
    with suppress(OSError):  # Not every socket is TCP.
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
