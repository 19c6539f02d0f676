"""Carries messages over any socket. Only this package knows that they travel by WebSocket."""

import logging
import socket
from contextlib import suppress
from typing import Any

from copas.net import limits

# Without it, websockets would print a traceback for every broken connection.
SILENT_LOGGER = logging.Logger("copas.net", logging.CRITICAL + 1)


def shared_options() -> dict[str, Any]:
    """Returns the websockets options that the client and the server both use."""
    return {
        "compression": None,
        "open_timeout": limits.HANDSHAKE_TIMEOUT,
        "ping_interval": limits.PING_INTERVAL,
        "ping_timeout": limits.PONG_TIMEOUT,
        "close_timeout": limits.CLOSE_TIMEOUT,
        "logger": SILENT_LOGGER,
    }


def disable_nagle(sock: socket.socket) -> None:
    """Sets TCP_NODELAY, which asyncio omits for a socket made with no protocol number."""
    with suppress(OSError):  # Not every socket is TCP.
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
