"""Shows the menus of a shared table: the waiting room, the table's rules, and the ways to leave."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.bots.matched import MATCHED
from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.narration.picture import Panel
from copas.net import messages
from copas.ui.core.menu import Menu, MenuItem, as_heading, open_menu
from copas.ui.core.screen import Handlers
from copas.ui.friends.link_invite import LinkInvite
from copas.ui.friends.listing_item import listing_item
from copas.ui.friends.people_menu import PeopleMenu
from copas.ui.friends.table_setup import HOUSE_RULES, TABLE_SETTINGS, SetupDraft
from copas.ui.friends.words_invite import WordsInvite
from copas.ui.menus.rules_menu import RulesMenu
from copas.ui.table.command_menu import TableMenuItems


class WaitingRoom(Menu):
    """The waiting room, where people are between games.

    It also supplies the items that a shared table's Escape menu adds. `leave` takes the keyword
    `for_good`, which is whether the seat is given up.
    """

    def __init__(
        self,
        people: PeopleMenu,
        invite: LinkInvite | WordsInvite,
        is_hosting: bool,
        leave: Callable[..., None],
    ) -> None:
        self.people = people
        self._session = people.session
        self._invite = invite
        self._is_hosting = is_hosting
        self._leave = leave
        self._rules = MenuItem("menu-table-rules", self._open_rules)
        self._listing = listing_item(people)
        actions = people.context.actions
        self._exits = [
            MenuItem("menu-leave", self._ask_to_leave),
            MenuItem("menu-quit-copas", actions.quit),
        ]
        items = [
            MenuItem(self._start_label, self.start),
            *invite.items(),
            MenuItem("menu-people", people.open),
            self._rules,
            MenuItem("menu-chat", people.chat.open),
            MenuItem("menu-settings", actions.settings),
            *self._exits,
        ]
        super().__init__(
            people.context,
            "title-waiting-room",
            items,
            back=self._ask_to_leave,
            ignores_double_enter=True,
        )

    @property
    def version(self) -> str:
        """The first item starts the game for the owner, and does something else for the others."""
        return str(self._session.state.is_owner)

    def handlers(self) -> Handlers:
        return {**super().handlers(), **self.people.handlers()}

    def press(self, key: str) -> None:
        if key == self._context.preferences.keys.key_of("turn"):
            self._context.speaker.say(self._start_label())
        else:
            super().press(key)

    def panel(self) -> Panel:
        people = tuple(member.name for member in self._session.state.people)
        return self._invite.add_to(super().panel()._replace(people=people))

    def show(self) -> None:
        self.index = 0
        # Only the table's first answer says whether its server has a lobby.
        if self._session.state.can_list and self._listing not in self._items:
            at = self._items.index(self._rules)
            self._items = [*self._items[:at], self._listing, *self._items[at:]]
        self._context.stack.switch_to(self)
        self._context.say_where()

    def table_menu(self) -> TableMenuItems:
        ways_out = [self._rules, *self._invite.items_in_game(), *self._exits]
        return TableMenuItems((), MenuItem("menu-waiting-room", self.show), ways_out)

    def rematch_label(self) -> Announcement:
        """Words the first item after a game. Only the owner can start another."""
        is_owner = self._session.state.is_owner
        return self._context.language.announce("menu-rematch") if is_owner else self._start_label()

    def _start_label(self) -> Announcement:
        state, presence = self._session.state, self.people.presence
        announce = self._context.language.announce
        if state.own_member.role is messages.Role.SPECTATOR and not state.is_owner:
            return announce("menu-ask-seat")
        if not state.is_owner:
            return announce("waiting-for-start", name=presence.owner)
        willing = sum(each.role is not messages.Role.SPECTATOR for each in state.people)
        people = min(willing, state.setup.rules.players)
        computers = state.setup.rules.players - people
        label = announce("menu-start-with", people=people, computers=computers)
        if absences := presence.absences(state.people):
            return Announcement(f"{label.speech}. {absences}", f"{label.braille_text}. {absences}")
        return label

    def start(self) -> None:
        """Starts a game if the player is the owner. A spectator asks for a seat instead."""
        if self._session.state.is_owner:
            self.request_start(self._say_starting)
        elif not self._session.state.own_member.is_player:
            self.people.ask_for_seat()
        else:
            self._context.refuse("only-opener-starts", name=self.people.presence.owner)

    def request_start(self, then: Callable[[], None] = lambda: None) -> None:
        """Asks the server for a game. The player's rating is sent only if a level needs it."""

        def request(rating: int | None) -> None:
            self._session.request(messages.Start(rating))
            then()

        if any(each.level == MATCHED for each in self._session.wanted_setup.computers):
            self._context.actions.find_rating(request)
        else:
            request(None)

    def _say_starting(self) -> None:
        self._context.say("starting" if self._session.is_connected else "sent-later")

    def _open_rules(self) -> None:
        """Opens the table's settings. The owner's changes are sent when the menu closes."""
        context, state, return_to = self._context, self._session.state, self._context.stack.top
        setup = self._session.wanted_setup
        draft = SetupDraft(setup, context.preferences, can_list=state.can_list)
        draft.kept_deck = context.preferences.value_of("deck")

        def read_only(message: str, item: MenuItem) -> MenuItem:
            speech = context.language(message, name=self.people.presence.owner)
            return replace(item, change=lambda step, wrap: Announcement(speech, cue=Cue.REFUSAL))

        def close() -> None:
            if draft.setup == setup:
                context.back()
            else:
                self.people.request(messages.Change(draft.setup), return_to)

        title, items = "title-change-rules", dict(draft.items)
        if not state.is_owner:
            title = "title-table-rules"
            items = {name: read_only("only-opener", item) for name, item in items.items()}
        elif self._session.is_playing:
            items |= {
                n: read_only("net-playing", items[n]) for n in items if n not in TABLE_SETTINGS
            }
        house = {name: items.pop(name) for name in HOUSE_RULES}

        def open_house_rules() -> None:
            heading = as_heading(context, "menu-house-rules")
            context.open(RulesMenu(context, "menu-house-rules", house, draft, heading))

        listed = [*items.values(), MenuItem("menu-house-rules", open_house_rules)]
        context.open(Menu(context, title, listed, back=close))

    def confirm_host_exit(self, way_out: MenuItem) -> None:
        """Warns the host that the table stops without them, and offers to stay or to go."""
        title = "title-pause-table" if self._session.is_playing else "title-close-table"
        self._offer_to_stay(title, way_out)

    def _ask_to_leave(self) -> None:
        step_out, give_up = (partial(self._leave, for_good=each) for each in (False, True))
        if self._is_hosting:
            self.confirm_host_exit(MenuItem("confirm-close-table", step_out))
        elif self._session.holds_seat:
            ways_out = MenuItem("menu-keep-seat", step_out), MenuItem("menu-give-up-seat", give_up)
            self._offer_to_stay("title-leave", *ways_out)
        else:
            self._offer_to_stay("title-leave", MenuItem("menu-leave", give_up))

    def _offer_to_stay(self, title: str, *ways_out: MenuItem) -> None:
        open_menu(self._context, title, [MenuItem("menu-stay", self._context.back), *ways_out])
