"""Adapts the table screen to a spectator."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from copas.narration.announcement import Announcement, join_announcements
from copas.net.client.remote_seat import RemoteSeat
from copas.net.messages import Role
from copas.settings.commands import handler_names
from copas.ui.core.screen import Handlers
from copas.ui.friends.people_menu import PeopleMenu
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen

_FOR_PLAYERS = handler_names(lambda command: command.needs_hand)


@dataclass(eq=False, repr=False)
class SpectatorMode(Collaborator):
    """Refuses the keys that need a hand. Enter asks for a seat, and the skip key catches up."""

    table: TableScreen
    seat: RemoteSeat
    people: PeopleMenu
    catch_up: Callable[[], None]
    _has_ended: bool = False

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        return {
            **dict.fromkeys(_FOR_PLAYERS, partial(self.table.refuse, "spectator-has-no-cards")),
            "play": self.people.ask_for_seat,
            "ask-seat": self.people.ask_for_seat,
            "skip": self.catch_up,
        }

    def withholds(self, name: str) -> bool:
        return name in _FOR_PLAYERS

    def actions(self) -> list[str]:
        return ["ask-seat"] if self.people.session.state.own_member.role is Role.SPECTATOR else []

    def task(self) -> Announcement | None:
        words = self.table.words
        if self.table.view.over:
            return self.people.seat_status()
        return join_announcements(words.announce("you-watch"), self.people.seat_status())

    def on_change(self) -> None:
        # With no listener, the next game has already taken this one's place.
        if self.table.view.over and self.seat.has_listener and not self._has_ended:
            self._has_ended = True
            self.table.context.speaker.report(self.people.seat_status())
