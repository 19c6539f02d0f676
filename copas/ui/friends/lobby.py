"""The menus of a shared table: the waiting room, its people, its rules, and the way out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from copas.narration.announcement import Announcement, Cue
from copas.narration.picture import Picture
from copas.net import messages
from copas.ui.core.menu import Item, Menu
from copas.ui.friends.entry import Surroundings
from copas.ui.friends.online import SharedTable
from copas.ui.friends.presence import may_seat_stand_in
from copas.ui.friends.setups import Draft
from copas.ui.friends.sharing import Sharing

if TYPE_CHECKING:
    from copas.ui.friends.presenter import Visit


class WaitingRoom(Menu):
    is_shared = True
    shown: Callable[[], tuple[str, str]]

    @property
    def is_at_start(self) -> bool:
        return self._index == 0

    def jump_to(self, letter: str) -> None:
        if letter == self._preferences.keys.key_of("turn"):
            self._speaker.say(Announcement(self._items[0].label()))
        else:
            super().jump_to(letter)

    def picture(self, announcement: str) -> Picture:
        return Picture(announcement, *self.shown())


class Lobby:
    def __init__(self, around: Surroundings, visit: "Visit", sharing: Sharing) -> None:
        self._around, self._navigation = around, around.navigation
        self._visit, self._sharing = visit, sharing
        self._item, self._preferences = around.navigation.item, around.navigation.preferences
        self._rules = self._item("menu-table-rules", self._open_rules)
        self._leave = self._item("menu-leave", self._ask_to_leave)
        self._quit = self._item("menu-quit-copas", around.quit.choose)

    @property
    def _state(self) -> messages.State:
        return self._visit.company.state

    def show(self) -> None:
        navigation = self._navigation
        items = [
            Item(self._start_label, self._start),
            *self._sharing.items(),
            self._item("menu-people", self.open_people),
            self._rules,
            self._item("menu-chat", self._visit.chatter.open),
            *(self._around.settings, self._leave, self._quit),
        ]
        room = WaitingRoom(
            "title-waiting-room", items, self._ask_to_leave, navigation.speaker, self._preferences
        )
        room.shown = lambda: (", ".join(self._names()), str(self._sharing.address))
        self._visit.playing.show(room)
        navigation.settle()
        navigation.speaker.say(room.where())

    def furnish(self, table: SharedTable) -> None:
        table.after_game = self._item("menu-waiting-room", self.show)
        table.ways_out = [self._rules, self._sharing.items()[0], self._leave, self._quit]

    def open_people(self) -> None:
        state, say = self._state, self._preferences.language
        items = [
            Item(partial(self._person_label, member), partial(self._open_person, member))
            for member in state.people
        ]
        chairs = state.match.chairs if state.match and self._visit.playing.is_on else []
        items += [
            Item(partial(say, "computer-player", name=chair.name))
            for chair in chairs
            if not chair.person
        ]
        self._navigation.open_menu("title-people", items)

    def _names(self) -> list[str]:
        return [member.name for member in self._state.people]

    def _start_label(self) -> str:
        state, say = self._state, self._preferences.language
        if not state.is_mine:
            return say("waiting-for-start", name=self._visit.company.opener)
        people = len(state.people)
        label = say("menu-start-with", people=people, computers=state.setup.rules.players - people)
        absences = self._visit.company.absences(state.people)
        return f"{label}. {absences}" if absences else label

    def _start(self) -> None:
        if not self._state.is_mine:
            self._navigation.say("only-opener-starts", Cue.REFUSAL, name=self._visit.company.opener)
        elif self._visit.ask(messages.Start()):
            self._navigation.say("dealing")

    def _person_label(self, listed: messages.Member) -> str:
        state, say = self._state, self._preferences.language
        member = state.member(listed.id)
        facts = {
            "you": listed.id == state.you,
            "is-opener": listed.id == state.people[0].id,
            "is-gone": not member,
            "is-absent": member and not member.present,
            "has-stand-in": member and member.stand_in,
            "is-muted": listed.name in self._visit.ticket.muted,
        }
        return ", ".join([listed.name, *(say(fact) for fact, holds in facts.items() if holds)])

    def _open_person(self, listed: messages.Member) -> None:
        navigation, state = self._navigation, self._state
        member = state.member(listed.id)
        if not member or member.id == state.you:
            navigation.speaker.say(Announcement(self._person_label(listed), cue=Cue.EDGE))
            return
        is_muted = member.name in self._visit.ticket.muted
        items = [
            self._item("menu-unmute" if is_muted else "menu-mute", partial(self._mute, member))
        ]
        is_awaited = self._visit.playing.is_on and not (member.present or member.stand_in)
        if is_awaited and may_seat_stand_in(state):
            seat = partial(
                self._ask_and_return, messages.StandIn(member.id), "stand-in-seated", member
            )
            items.insert(0, self._item("menu-stand-in", seat))
        if state.is_mine:
            remove = partial(
                self._ask_and_return, messages.Remove(member.id), "person-removed", member
            )
            heading = self._preferences.language("title-confirm-remove", name=member.name)
            ask = partial(navigation.confirm, "remove", "confirm-remove", remove, heading)
            items.append(self._item("menu-remove", ask))
        navigation.open_menu("person", items, f"{member.name}.")

    def _mute(self, member: messages.Member) -> None:
        ticket = self._visit.ticket
        ticket.muted = sorted(set(ticket.muted) ^ {member.name})
        self._visit.save()
        self._navigation.screens.pop()
        self._navigation.say(
            "muted" if member.name in ticket.muted else "unmuted", name=member.name
        )

    def _ask_and_return(
        self, request: messages.Request, news: str, member: messages.Member
    ) -> None:
        if self._visit.ask(request):
            self._visit.company.foretell(news, member)
            del self._navigation.screens[1:]
            self._navigation.say_where()

    def _open_rules(self) -> None:
        navigation, setup = self._navigation, self._state.setup
        draft, is_on = (
            Draft(setup, self._preferences, self._around.scheduler),
            self._visit.playing.is_on,
        )

        def refusing(message: str, item: Item) -> Item:
            speech = self._preferences.language(message, name=self._visit.company.opener)
            return replace(item, change=lambda step, wrap: Announcement(speech, cue=Cue.REFUSAL))

        def close() -> None:
            if draft.setup != setup:
                self._visit.ask(messages.Change(draft.setup))
            navigation.back()

        if not self._state.is_mine:
            title, items = "title-table-rules", [refusing("only-opener", i) for i in draft.items]
        else:
            title = "title-change-rules"
            fixed = [i for i in draft.items if is_on and i is not draft.coach]
            items = [refusing("net-playing", i) if i in fixed else i for i in draft.items]
        navigation.push(Menu(title, items, close, navigation.speaker, self._preferences))

    def _ask_to_leave(self) -> None:
        visit, is_on = self._visit, self._visit.playing.is_on
        items = [self._item("menu-stay", self._navigation.back)]
        if visit.is_hosting:
            title = "title-pause-table" if is_on else "title-close-table"
            items.append(self._item("confirm-close-table", visit.step_out))
        else:
            title = "title-leave"
            items += [self._item("menu-keep-seat", visit.step_out)] * is_on
            items.append(self._item("menu-give-up-seat" if is_on else "menu-leave", visit.give_up))
        self._navigation.open_menu(title, items)
