"""Lets the server accept connections that come from inside the process, with no open port."""

import socket
from collections import deque
from collections.abc import Callable


class InProcessListener(socket.socket):
    """Stands in for a listening socket. The tunnel and the host's own client connect to it.

    It is one end of a socket pair. `connect_as` writes a byte to the other end for each new
    connection, so that asyncio sees this end as readable and calls `accept`.
    """

    def __init__(self) -> None:
        own, self._wakeup = socket.socketpair()
        super().__init__(fileno=own.detach())
        self.on_close: Callable[[], object] = lambda: None
        self._waiting: deque[tuple[socket.socket, tuple[str, int]]] = deque()

    def connect_as(self, peer: str) -> socket.socket:
        """Returns the client's end of a new connection, from any thread. Raises OSError."""
        client_end, server_end = socket.socketpair()
        self._waiting.append((server_end, (peer, 0)))
        try:
            self._wakeup.send(b".")
        except OSError:
            client_end.close()
            self._waiting.pop()[0].close()
            raise
        return client_end

    def listen(self, backlog: int = 0, /) -> None:
        """Does nothing, since it is always listening."""

    def accept(self) -> tuple[socket.socket, tuple[str, int]]:
        self.recv(1)
        return self._waiting.popleft()

    def close(self) -> None:
        self._wakeup.close()
        super().close()
        self.on_close()
