"""Tells the player that the connection is lost or back, and words the reasons for failures."""

from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.ui.core.context import Context
from copas.ui.core.scheduler import Timer
from copas.ui.friends.announcing import interject
from copas.ui.friends.connection_plan import ConnectionPlan
from copas.ui.friends.presence_announcer import PresenceAnnouncer
from copas.ui.friends.spoken_address import announce_address

SAY_DISCONNECTED_AFTER = 1.0  # Seconds. Most outages are shorter, and need no announcement.
# The reasons that mean only that the server is out of reach. The others are explained.
ORDINARY_DISCONNECTS = (
    "cut",
    "unreachable",
    "no-tls",
    "nothing-listens",
    "unknown-host",
    "no-host",
    "no-relay",
)


class ConnectionAnnouncer:
    """Announces the player's own connection. Each line is said once, however many redials fail."""

    def __init__(self, context: Context, plan: ConnectionPlan, presence: PresenceAnnouncer) -> None:
        self._context = context
        self._plan = plan
        self._presence = presence
        self._already_said: set[str] = set()  # Since the connection was lost.
        self._timer = Timer(context.scheduler)

    def on_connected(self) -> None:
        self._timer.cancel()
        if self._already_said:
            self._already_said.clear()
            self._context.interject("reconnected", Cue.ARRIVAL)

    def on_disconnect(self, reason: str, *, was_connected: bool) -> None:
        lost = self._context.language.announce("connection-lost")
        if reason not in ORDINARY_DISCONNECTS:
            if not was_connected:  # The loss itself is said before why a redial failed.
                self._say_once(lost)
            self._say_once(self.explain(reason))
        elif was_connected:
            self._timer.start(SAY_DISCONNECTED_AFTER, partial(self._say_once, lost))

    def close(self) -> None:
        self._timer.cancel()

    def explain(self, reason: str) -> Announcement:
        """Returns the words for a `NetError`'s reason, even one from a newer server."""
        context, message = self._context, f"net-{reason}"
        if reason == "no-such-table" and self._plan.is_name_generated:
            message = "address-no-name"
        elif reason == "no-such-table" and self._plan.is_known_to_have_existed:
            message = "table-gone"
        elif not context.language.has(message):
            message = "net-unknown"
        server = self._plan.saved_seat.destination.server or context.language("friends-table")
        host = self._presence.host
        return announce_address(
            context, server, lambda language, text: language(message, server=text, host=host)
        )

    def _say_once(self, announcement: Announcement) -> None:
        if announcement.speech not in self._already_said:
            self._already_said.add(announcement.speech)
            interject(self._context, announcement, Cue.DEPARTURE)
