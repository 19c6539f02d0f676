"""Opens a client's WebSocket, and turns every failure into a `NetError` with its reason."""

import os
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from websockets.asyncio import client
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from copas.net import limits
from copas.net.address import Address
from copas.net.invitation import Destination
from copas.net.messages import Hello, NetError, Request, encode
from copas.net.transport import disable_nagle, shared_options

_BAD_FRAME_CODES = (CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG)


class ClientSocket(client.ClientConnection):
    """An open WebSocket to a server. Its users need only `send_message`, `recv` and `close`."""

    async def send_message(self, message: Hello | Request) -> None:
        # `recv` reports a closed connection, after any refusal that is still to be read.
        with suppress(ConnectionClosed):
            await self.send(encode(message), text=True)


def dial(address: Address) -> socket.socket:
    """Opens a TCP connection. It blocks, and the DNS look-up may be slow."""
    try:
        return socket.create_connection((address.host, address.port), limits.HANDSHAKE_TIMEOUT)
    except (OSError, ValueError) as error:
        raise NetError(_failure_reason(error, address)) from error


@asynccontextmanager
async def connect(sock: socket.socket, address: Destination) -> AsyncIterator[ClientSocket]:
    """Opens a WebSocket over a connected socket. A timeout within the block is "unreachable"."""
    disable_nagle(sock)
    try:
        # Given a socket, the library follows no redirect.
        async with client.connect(
            address.url,
            sock=sock,
            ssl=_tls_context() if address.secure else None,
            create_connection=ClientSocket,
            proxy=None,
            user_agent_header=None,
            max_size=limits.MAX_SERVER_MESSAGE_BYTES,
            **shared_options(),
        ) as client_socket:
            assert isinstance(client_socket, ClientSocket)
            yield client_socket
    except (OSError, ValueError, WebSocketException) as error:
        raise NetError(_failure_reason(error, address)) from error


def _tls_context() -> ssl.SSLContext:
    """Returns a context in which the operating system checks certificates."""
    # OpenSSL's own setting, which Windows and macOS would ignore.
    if os.environ.get("SSL_CERT_FILE"):
        return ssl.create_default_context()
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _failure_reason(error: Exception, address: Destination) -> str:
    match error:
        case socket.gaierror():
            return "unknown-host"
        case ConnectionRefusedError():
            return "nothing-listens"
        case ssl.SSLCertVerificationError():
            return "bad-certificate"
        case ssl.SSLError():
            return "no-tls"
        case ConnectionResetError():
            return "no-tls" if address.secure else "cut"
        case OSError():
            return "unreachable"
        case InvalidStatus(response=response) if response.status_code == 429:
            return "too-many-connections"
        case InvalidStatus(response=response) if response.status_code in (500, 502, 503, 504):
            return "unreachable"
        case ConnectionClosed(sent=sent):
            # This end closes with one of these codes when a frame is too large or invalid.
            return "broken-server" if sent and sent.code in _BAD_FRAME_CODES else "cut"
    return "cut" if isinstance(error.__cause__, EOFError | OSError) else "not-copas"
