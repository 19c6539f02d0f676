"""A listening socket with no port, to which connections are handed from inside the program."""

import socket
from collections import deque
from collections.abc import Callable


class InProcessListener(socket.socket):
    """One end of a socket pair, which gets a byte for each connection that waits to be accepted."""

    def __init__(self) -> None:
        own, self._wakeup = socket.socketpair()
        super().__init__(fileno=own.detach())
        self.on_close: Callable[[], object] = lambda: None
        self._waiting: deque[tuple[socket.socket, tuple[str, int]]] = deque()

    def connect_as(self, peer: str) -> socket.socket:
        """The caller's end of a new connection. Safe from any thread. Raises OSError if closed."""
        near, far = socket.socketpair()
        self._waiting.append((far, (peer, 0)))
        try:
            self._wakeup.send(b".")
        except OSError:
            near.close()
            self._waiting.pop()[0].close()
            raise
        return near

    def listen(self, backlog: int = 0, /) -> None:
        """It always does."""

    def accept(self) -> tuple[socket.socket, tuple[str, int]]:
        self.recv(1)
        return self._waiting.popleft()

    def close(self) -> None:
        self._wakeup.close()
        super().close()
        self.on_close()
