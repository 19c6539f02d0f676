"""Declares the limits of network play, and the token bucket that enforces its rates.

docs/network.md gives the main ones, for whoever runs a server.
"""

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
KEYS_KEPT = 100  # How many banned token hashes a table remembers, and how many trusted ones.
STAND_IN_WAITS = (0, 15, 30, 60, 120, 300)  # In seconds. With 0, the game waits for ever.

MAX_TABLES = 2000
MAX_TABLE_FILES = 50_000
# On Windows, select() can watch only 512 sockets.
MAX_CONNECTIONS = 400 if sys.platform == "win32" else 10_000
# Players, on the desktop or in a browser. A whole tunnel counts as one address.
MAX_CONNECTIONS_PER_ADDRESS = 60
# A browser also fetches the page and the sounds, and opens spare sockets. So an address may have
# this many sockets, and open them this many times faster, for each player that it may have.
SOCKETS_PER_PLAYER = 4
MAX_CONNECTIONS_PER_KEY = 4  # For one guest's key in a tunnel.
MAX_PENDING_HANDSHAKES = 16  # Connections at one relay that have not yet proved the words.

MAX_VISITOR_FILES = 10_000  # Past this, those of the visitors who came longest ago are deleted.
MAX_LISTED = 30  # How many tables the lobby shows.
MAX_COACH_WAITING = 16  # Hints and reviews that wait their turn, for all of a server's visitors.

# In seconds.
HANDSHAKE_TIMEOUT = scale_timeout(10.0)
DOWNLOAD_TIMEOUT = 120.0  # For a browser to read the page or the sounds.
BIND_TIMEOUT = scale_timeout(15.0)  # For iroh to start an endpoint. On Windows it waits for WMI.
FIND_TIMEOUT = scale_timeout(10.0)  # To reach a relay, and then the table there.
# Redialling has a shorter timeout, so that a new attempt comes soon after an outage ends.
FIND_AGAIN_TIMEOUT = scale_timeout(6.0)
JOIN_TIMEOUT = scale_timeout(30.0)  # For the server to answer a client's hello.
# A dead connection is dropped after the sum of these three, so people are told within 10 seconds.
PING_INTERVAL = 2.5
PONG_TIMEOUT = scale_timeout(4.0)
CLOSE_TIMEOUT = 1.0
TAKEOVER_CHECK_INTERVAL = 20.0  # How often a host dials its own table, at one relay after another.
# A disconnected person then loses their place, unless they have a seat in a running game.
ABSENCE_TIMEOUT = 60.0
IDLE_TIMEOUT = 12 * 3600.0  # A table with no move or chat is then closed, and its file is kept.
TABLE_FILE_LIFETIME = VISITOR_FILE_LIFETIME = 30 * 86400.0


class Rate(NamedTuple):
    """A rate limit: `burst` actions may come at once, and then `per_second` each second."""

    burst: int
    per_second: float

    def times(self, factor: float) -> "Rate":
        return Rate(round(self.burst * factor), self.per_second * factor)


CONNECTS = Rate(120, 5)  # From one address.
JOIN_ATTEMPTS = Rate(40, 1 / 5)  # From one address, with no token that the table knows.
# WebSocket frames of any kind. This and the next two are for one connection.
FRAMES = Rate(200, 100)
REQUESTS = Rate(30, 3)  # Every request but a move that is accepted.
MOVES = Rate(20, 50)  # Past this, a move waits and is not refused.
CHAT = Rate(5, 1 / 2)  # For one person.
COACH_QUESTIONS = Rate(20, 1 / 3)  # Hints and reviews, for one visitor in a browser.
SERVER_MESSAGES = Rate(5000, 1000)  # What a client accepts from a server.


class TokenBucket:
    """Enforces a `Rate`, by the usual token bucket algorithm."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._refilled_at = time.monotonic()

    @property
    def is_full(self) -> bool:
        return self._refill() >= self._rate.burst

    @property
    def is_empty(self) -> bool:
        return self._refill() < 1

    def take(self) -> bool:
        """Uses one token if there is one, and returns whether there was."""
        if is_allowed := self._refill() >= 1:
            self._tokens -= 1
        return is_allowed

    def _refill(self) -> float:
        now = time.monotonic()
        self._tokens = min(
            self._rate.burst, self._tokens + (now - self._refilled_at) * self._rate.per_second
        )
        self._refilled_at = now
        return self._tokens
