"""Every limit of network play. docs/network.md states them."""

import sys
import time
from typing import NamedTuple

from copas.timeouts import scale_timeout

MAX_ADDRESS = 300
MAX_INVITATION = 1000  # A whole message, in which the words or an address are looked for.
WORDS_IN_A_NAME = 5
MAX_TABLE_NAME = 80
MAX_CHAT = 300
MAX_SCORE_LIMIT = 1000
MAX_MOVES = 25_000
MAX_REQUEST_BYTES = 4096
MAX_SERVER_MESSAGE_BYTES = 2_000_000
CHAT_KEPT = 50
MAX_SPECTATORS = 4
MAX_CALLERS = 3  # Newcomers who wait to be let in at one table.
KEYS_KEPT = 100  # Of those removed from a table, and of those trusted there.
STAND_IN_WAITS = (0, 15, 30, 60, 120, 300)  # In seconds. With 0, the game waits for ever.

MAX_TABLES = 2000
MAX_TABLE_FILES = 50_000
MAX_CONNECTIONS = 400 if sys.platform == "win32" else 10_000  # Windows can watch only 512.
MAX_CONNECTIONS_PER_ADDRESS = 60  # A whole tunnel counts as one address.
MAX_CONNECTIONS_PER_KEY = 4
MAX_PENDING_HANDSHAKES = 16  # Callers at one relay who have yet to show that they know the words.

# In seconds.
HANDSHAKE_TIMEOUT = scale_timeout(10.0)
BIND_TIMEOUT = scale_timeout(15.0)  # For iroh to start an endpoint. On Windows it waits for WMI.
FIND_TIMEOUT = scale_timeout(10.0)  # A relay, and then the table there.
FIND_AGAIN_TIMEOUT = scale_timeout(6.0)  # Shorter, so that a try is young when a cut ends.
JOIN_TIMEOUT = scale_timeout(30.0)
# A dead connection is given up after these three, and people are told within 10 seconds.
PING_INTERVAL = 2.5
PONG_TIMEOUT = scale_timeout(4.0)
CLOSE_TIMEOUT = 1.0
TAKEOVER_CHECK_INTERVAL = 20.0  # A host dials its own table, at one relay after another.
ABSENCE_TIMEOUT = 60.0  # But in mid-game, a seat is held as long as the table is.
IDLE_TIMEOUT = 12 * 3600.0
TABLE_FILE_LIFETIME = 30 * 86400.0


class Rate(NamedTuple):
    burst: int
    per_second: float


CONNECTS = Rate(120, 5)  # From one address.
JOIN_ATTEMPTS = Rate(40, 1 / 5)  # From one address, with no token that the table knows.
FRAMES = Rate(200, 100)  # This and the next are for one connection.
REQUESTS = Rate(30, 3)
MOVES = Rate(20, 50)  # Past this, a move waits and is not refused.
CHAT = Rate(5, 1 / 2)
SERVER_MESSAGES = Rate(5000, 1000)  # From a server.


class TokenBucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at = time.monotonic()

    @property
    def is_full(self) -> bool:
        return self._refilled() >= self._rate.burst

    def take(self) -> bool:
        if is_allowed := self._refilled() >= 1:
            self._left -= 1
        return is_allowed

    def _refilled(self) -> float:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left
