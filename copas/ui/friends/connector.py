"""Hosting a table or joining one, up to the moment when the connection is tried."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from secrets import SystemRandom

from copas.narration.announcement import Announcement, Cue
from copas.net import hosting
from copas.net.address import Address, BadAddress, parse_address, table_key
from copas.net.hosting import Hosting
from copas.net.limits import MAX_ADDRESS
from copas.net.server.server import OwnTable
from copas.net.tickets import Ticket, Tickets
from copas.storage.folders import home
from copas.storage.os_errors import listening_cause
from copas.ui.core.menu import Item
from copas.ui.core.prompts import Prompt
from copas.ui.core.text_prompt import NAME, Field, TextPrompt
from copas.ui.friends.entry import Surroundings
from copas.ui.friends.presenter import Arrival, Visit

WORDS_IN_A_NAME = 5
_RECENT_SHOWN = 10
_ADDRESS = Field("type-address", "address-too-long", MAX_ADDRESS)


class _Connecting(Prompt):
    message = "connecting"

    def where(self) -> Announcement:
        return Announcement(self._preferences.language(self.message))

    def press(self, key: str) -> None:
        if key == "escape":
            self._close()
        elif key == "ctrl":
            self._speaker.stop()
        else:
            self._speaker.say(self.where())


class Doors:
    def __init__(self, around: Surroundings) -> None:
        self._around, self._navigation = around, around.navigation
        self._preferences = around.navigation.preferences
        self._tickets = Tickets(home(), around.store.disk)
        self._last: Visit | None = None

    @property
    def visit(self) -> Visit | None:
        return self._last if self._last and not self._last.has_ended else None

    @property
    def has_left_a_game(self) -> bool | None:
        """None before any table has answered."""
        return self._last.ticket.unfinished if self._last and self._last.has_arrived else None

    def close(self) -> None:
        if self._last:
            self._last.quit()
            self._last.wait()

    def host(self) -> None:
        def reopening(ticket: Ticket) -> Item:
            message = "menu-reopen-game" if ticket.unfinished else "menu-reopen"
            label = partial(self._preferences.language, message, table=ticket.place.words)
            return Item(label, partial(self._host, ticket))

        def loaded(recent: Callable[[], list[Ticket]]) -> None:
            new = partial(self._named, partial(self._host, None))
            hosted = [ticket for ticket in recent() if ticket.hosted]
            if items := [
                reopening(each) for each in hosted if each.unfinished or each is hosted[0]
            ]:
                new_table = self._navigation.item("menu-host-new", new)
                self._navigation.open_menu("title-host", [*items[:_RECENT_SHOWN], new_table])
            else:
                new()

        self._navigation.load(self._tickets.recent, loaded)

    def join(self) -> None:
        def loaded(recent: Callable[[], list[Ticket]]) -> None:
            items = [
                Item(partial(self._label, each), partial(self._join, each.place, each.name, None))
                for each in recent()
                if not each.hosted
            ]
            if items:
                typed = self._navigation.item("menu-type-address", self._ask_address)
                self._navigation.open_menu("title-join", [typed, *items[:_RECENT_SHOWN]])
            else:
                self._ask_address()

        self._navigation.load(self._tickets.recent, loaded)

    def resume(self) -> None:
        def loaded(recent: Callable[[], list[Ticket]]) -> None:
            # Two people may play from one folder.
            own_first = sorted(recent(), key=lambda each: each.name != self._preferences.name)
            if not (ticket := next((each for each in own_first if each.unfinished), None)):
                self._navigation.say("nothing-to-continue", Cue.REFUSAL)
            elif ticket.hosted:
                self._host(ticket)
            else:
                self._join(ticket.place, ticket.name, None)

        self._navigation.load(self._tickets.recent, loaded)

    def join_at(self, address: Address, on_failure: Callable[[str], None] | None) -> None:
        self._named(lambda: self._join(address, self._preferences.name, on_failure))

    def _label(self, ticket: Ticket) -> str:
        message = "recent-game" if ticket.unfinished else "recent-table"
        place = ticket.place
        return self._preferences.language(
            message, table=place.words, server=place.server, name=ticket.name
        )

    def _ask_address(self) -> None:
        def accept(text: str) -> None:
            try:
                address = parse_address(text)
            except BadAddress as error:
                self._navigation.say(error.args[0], Cue.REFUSAL, most=MAX_ADDRESS)
            else:
                self.join_at(address, None)

        self._navigation.push(TextPrompt(self._navigation, _ADDRESS, accept))

    def _named(self, then: Callable[[], None]) -> None:
        def accept(name: str) -> None:
            if not name:
                self._navigation.say("name-needed", Cue.REFUSAL)
                return
            self._preferences.name = " ".join(name.split())
            self._navigation.screens.pop()
            then()

        if self._preferences.name:
            then()
        else:
            field = NAME._replace(asks="type-name-for-friends")
            self._navigation.push(TextPrompt(self._navigation, field, accept))

    def _proposed_name(self) -> str:
        words = self._preferences.language.table_words()
        return "-".join(SystemRandom().sample(words, WORDS_IN_A_NAME))

    def _join(self, address: Address, name: str, on_failure: Callable[[str], None] | None) -> None:
        def prepare() -> Arrival:
            named = address._replace(table=address.table or self._proposed_name())
            return Arrival(self._tickets.issue(named, name), is_proposed=not address.table)

        self._connect(prepare, on_failure)

    def _host(self, ticket: Ticket | None) -> None:
        around, before = self._around, self._last

        def prepare() -> Arrival:
            if before:
                before.wait()  # For its port.
            listening = hosting.listener(ticket.place.port if ticket else None)
            place = Address(hosting.LOOPBACK, listening.getsockname()[1], self._proposed_name())
            own = ticket or self._tickets.issue(place, self._preferences.name, hosted=True)
            table = OwnTable(table_key(own.place.table), own.token)
            server = Hosting(listening, table, home(), around.store.disk, around.scheduler.report)
            return Arrival(own, True, server, hosting.own_networks())

        self._connect(prepare, None, "opening-table")

    def _connect(
        self,
        prepare: Callable[[], Arrival],
        on_failure: Callable[[str], None] | None,
        message: str = "connecting",
    ) -> None:
        navigation = self._navigation

        def cancel() -> None:
            if self.visit:
                self.visit.quit()
            navigation.back()

        def fail(text: str) -> None:
            if on_failure:
                on_failure(text)
                return
            navigation.screens.remove(connecting)
            navigation.speaker.report(Announcement(text, cue=Cue.REFUSAL))
            navigation.speaker.interject(navigation.screens[-1].where().speech, keep=False)

        def prepared(outcome: Callable[[], Arrival]) -> None:
            is_wanted, say = connecting in navigation.screens, self._preferences.language
            try:
                arrival = outcome()
            except OSError as error:
                if is_wanted and error.filename:
                    fail(say("file-unreadable", file=Path(error.filename).name))
                elif is_wanted:
                    fail(say("cannot-host", cause=say(listening_cause(error))))
                return
            if is_wanted:
                self._last = Visit(self._around, self._tickets, arrival, fail)
            elif arrival.hosting:
                arrival.hosting.stop()

        connecting = _Connecting(navigation.speaker, self._preferences, cancel)
        connecting.message = message
        navigation.push(connecting)
        self._around.scheduler.background(prepare, prepared)
