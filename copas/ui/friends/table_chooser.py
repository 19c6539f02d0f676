"""Asks the player which table to host or join, and for whatever is needed before connecting."""

from collections.abc import Callable
from functools import partial

from copas.net.address import Address, BadAddress
from copas.net.invitation import Destination, Invitation, parse_destination
from copas.net.limits import MAX_INVITATION
from copas.net.saved_seats import SavedSeat
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, open_menu
from copas.ui.core.text_prompt import TextField, TextPrompt, ask_name
from copas.ui.friends.connector import Connector, OnFailure
from copas.ui.friends.join_menu import JoinMenu
from copas.ui.friends.spoken_address import announce_address, announce_table_name
from copas.ui.friends.words_invite import announce_words

_RECENT_SHOWN = 9
_ADDRESS_FIELD = TextField("type-address", "invitation-too-long", MAX_INVITATION, "address")


class TableChooser:
    """Opens the menus and prompts that lead to a table.

    They offer the recent tables, and ask for an address, the player's name, and consent to contact
    relays, as each is needed. `connector` then makes the connection.
    """

    def __init__(self, context: Context, connector: Connector) -> None:
        self._context = context
        self.connector = connector

    def host(self) -> None:
        """Offers the tables to host on the home network."""
        self._offer_hosted_tables("title-host", Address, self.connector.host_on_home_network)

    def invite(self) -> None:
        """Offers the tables to host by five words."""
        self._offer_hosted_tables("title-invite", Invitation, self._host_by_words)

    def invite_without_menu(self, on_failure: OnFailure) -> None:
        """Hosts by words for `--invite`, reusing the words of last time if there are any."""
        host = partial(self._host_by_words, on_failure=on_failure, asks_consent=False)

        def host_latest(recent: list[SavedSeat]) -> None:
            if hosted := _hosted(recent, Invitation):
                host(hosted[0])
            else:
                self._require_name(partial(host, None))

        self._load_recent(host_latest)

    def join(self) -> None:
        """Asks for an address or words, and offers the recent tables too if there are any."""

        def show(recent: list[SavedSeat]) -> None:
            joined = [each for each in recent if not each.hosted][:_RECENT_SHOWN]
            if items := [self._rejoin_item(each) for each in joined]:
                self._context.open(JoinMenu(self._context, self._address_prompt, items))
            else:
                self._context.open(self._address_prompt())

        self._load_recent(show)

    def resume(self) -> None:
        """Returns to the latest unfinished game, whether the player hosted it or joined it."""

        def resume_latest(recent: list[SavedSeat]) -> None:
            # Two people may play from one folder, so the current name's games come first.
            own_first = sorted(recent, key=lambda each: each.name != self._context.preferences.name)
            if not (saved_seat := next((each for each in own_first if each.unfinished), None)):
                self._context.refuse("nothing-to-continue")
            elif not saved_seat.hosted:
                self.connector.join(saved_seat.destination, saved_seat.name)
            elif isinstance(saved_seat.destination, Invitation):
                self._host_by_words(saved_seat)
            else:
                self.connector.host_on_home_network(saved_seat)

        self._load_recent(resume_latest)

    def join_at(
        self, where: Destination, on_failure: OnFailure = None, *, asks_consent: bool = False
    ) -> None:
        """Joins a table, and first says its words if they were corrected or picked from others."""

        def join() -> None:
            self.connector.join(where, self._context.preferences.name, on_failure)

        if not isinstance(where, Invitation):
            self._require_name(join)
            return
        if where.was_misspelt or where.is_guessed:
            message = "words-corrected" if where.was_misspelt else "words-chosen"
            self._context.speaker.report(announce_words(self._context, where, message))
        self._require_name(partial(self._require_consent, join, asks=asks_consent))

    def _load_recent(self, then: Callable[[list[SavedSeat]], None]) -> None:
        self._context.loader.load(self.connector.saved_seats.recent, then)

    def _rejoin_item(self, saved_seat: SavedSeat) -> MenuItem:
        where, name = saved_seat.destination, saved_seat.name
        message = "recent-game" if saved_seat.unfinished else "recent-table"
        message += "" if where.server else "-by-words"
        label = partial(
            announce_address,
            self._context,
            where.server,
            lambda language, text: language(message, name=name, table=where.words, server=text),
        )
        return MenuItem(label, partial(self.connector.join, where, name))

    def _offer_hosted_tables(
        self, title: str, kind: type, host: Callable[[SavedSeat | None], None]
    ) -> None:
        """Offers to reopen a table of this kind. With none to reopen, it hosts a new one."""

        def reopen_item(saved_seat: SavedSeat) -> MenuItem:
            message = "menu-reopen-game" if saved_seat.unfinished else "menu-reopen"
            label = partial(
                announce_table_name, self._context, message, saved_seat.destination.table
            )
            return MenuItem(label, partial(host, saved_seat))

        def show(recent: list[SavedSeat]) -> None:
            host_new = partial(self._require_name, partial(host, None))
            hosted = _hosted(recent, kind)
            # Friends who meet often reuse their five words, but an address seldom stays valid.
            offered = [e for e in hosted if e.unfinished or e is hosted[0] or kind is Invitation]
            if items := [reopen_item(each) for each in offered[:_RECENT_SHOWN]]:
                open_menu(self._context, title, [*items, MenuItem("menu-host-new", host_new)])
            else:
                host_new()

        self._load_recent(show)

    def _address_prompt(self) -> TextPrompt:
        def parse(text: str) -> Callable[[], None]:
            """Returns what to do about the text. Finding words is too slow for the UI thread."""
            try:
                return partial(self.join_at, parse_destination(text), asks_consent=True)
            except BadAddress as error:
                return partial(self._context.refuse, error.message, **error.values)

        def accept(text: str) -> None:
            self._context.loader.load(partial(parse, text), lambda action: action())

        return TextPrompt(self._context, _ADDRESS_FIELD, accept)

    def _host_by_words(
        self,
        saved_seat: SavedSeat | None,
        on_failure: OnFailure = None,
        *,
        asks_consent: bool = True,
    ) -> None:
        host = partial(self.connector.host_by_words, saved_seat, self._renew_words, on_failure)
        self._require_consent(host, asks=asks_consent)

    def _renew_words(self) -> None:
        """Shuts the table, and opens a new one. If that fails, the player is at the main menu."""
        self.connector.close_latest()
        self._context.actions.main_menu()
        self._require_name(partial(self._host_by_words, None))

    def _require_consent(self, then: Callable[[], None], *, asks: bool) -> None:
        """Gets consent to contact relays, unless the player has already used a table's words."""
        context = self._context

        def agree() -> None:
            context.stack.pop()
            then()

        def check(recent: list[SavedSeat]) -> None:
            if any(isinstance(each.destination, Invitation) for each in recent):
                then()
            elif asks:
                items = [MenuItem("menu-agree", agree), MenuItem("menu-cancel", context.back)]
                context.open(Menu(context, "what-is-contacted", items, ignores_double_enter=True))
            else:  # A flag on the command line counts as consent.
                context.report("what-is-contacted")
                then()

        self._load_recent(check)

    def _require_name(self, then: Callable[[], None]) -> None:
        def accept(name: str) -> None:
            if not name:
                self._context.refuse("name-needed")
                return
            self._context.preferences.name = name
            self._context.stack.pop()
            then()

        if self._context.preferences.name:
            then()
        else:
            ask_name(self._context, "type-name-for-friends", accept)


def _hosted(saved_seats: list[SavedSeat], kind: type) -> list[SavedSeat]:
    return [each for each in saved_seats if each.hosted and isinstance(each.destination, kind)]
