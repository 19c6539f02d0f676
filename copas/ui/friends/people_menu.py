"""Lists who is at a shared table, and offers what the player can do about each person."""

from dataclasses import dataclass, replace
from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net import messages
from copas.net.client.session import ClientSession
from copas.net.messages import Role
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, confirm, open_menu
from copas.ui.core.screen import Handlers, Screen
from copas.ui.friends.chat import ChatController
from copas.ui.friends.presence_announcer import PresenceAnnouncer, may_seat_stand_in
from copas.ui.friends.seat_announcer import pending_questions

_SEAT_STATUS = {
    Role.PLAYER: "you-play-next",
    Role.SPECTATOR: "how-to-ask-seat",
    Role.ASKING: "seat-asked",
    Role.WAITING: "seat-awaited",
}


@dataclass(eq=False, repr=False)
class PeopleMenu:
    """Opens the menu of people, where the owner also answers callers and requests for seats."""

    context: Context
    session: ClientSession
    presence: PresenceAnnouncer
    chat: ChatController

    def handlers(self) -> Handlers:
        return {"chat": self.chat.open, "phrases": self.chat.open_phrases, "people": self.open}

    def seat_status(self) -> Announcement:
        """Returns what a spectator should know about getting a seat."""
        message = _SEAT_STATUS[self.session.state.own_member.role]
        return self.context.language.announce(message, name=self.presence.owner)

    def ask_for_seat(self) -> None:
        if self.session.state.own_member.role is Role.SPECTATOR:
            self.session.request(messages.AskSeat())
            self.context.say("asking-seat" if self.session.is_connected else "sent-later")
        else:
            self.context.speaker.say(self.seat_status())

    def request(self, request: messages.Request, return_to: Screen) -> None:
        """Sends a request and goes back to a screen. The server's answer is announced later."""
        self.session.request(request)
        if not self.session.is_connected:
            self.context.say("sent-later")
        self.context.back_to(return_to)

    def open(self) -> None:
        state, return_to = self.session.state, self.context.stack.top
        language, questions = self.context.language, pending_questions(state)
        items = [
            MenuItem(
                partial(language, "claimant" if each.claims_seat else "caller", name=each.name),
                partial(self._open_caller, each, return_to),
            )
            for each in state.callers
        ]
        items += [
            MenuItem(partial(self._label, member), partial(self._open_person, member, return_to))
            for member in sorted(state.people, key=lambda each: each.id not in questions)
        ]
        items += [
            MenuItem(partial(language, "computer-player", name=chair.name))
            for chair in (state.match.chairs if state.match and self.session.is_playing else [])
            if not chair.person
        ]
        open_menu(self.context, "title-people", items)

    def _label(self, listed_member: messages.Member) -> Announcement:
        """Describes a person as they are now, which may differ from when the menu opened."""
        state = self.session.state
        member = state.member(listed_member.id)
        facts = {
            "you": listed_member.id == state.you,
            "is-opener": listed_member.id == state.people[0].id,
            "is-asking": member and member.role is Role.ASKING,
            "is-spectator": member and member.role in (Role.SPECTATOR, Role.WAITING),
            "is-gone": not member,
            "is-absent": member and not member.present,
            "has-stand-in": member and member.stand_in,
            "is-muted": listed_member.name in self.chat.saved_seat.muted,
        }
        true_facts = [fact for fact, holds in facts.items() if holds]
        return self.context.language.speech_and_braille(
            lambda language: ", ".join([listed_member.name, *map(language, true_facts)])
        )

    def _open_person(self, listed_member: messages.Member, return_to: Screen) -> None:
        context, state = self.context, self.session.state
        member = state.member(listed_member.id)
        if not member or member.id == state.you:
            context.speaker.say(replace(self._label(listed_member), cue=Cue.EDGE))
            return

        def mute() -> None:
            context.stack.pop()
            self.chat.toggle_mute(listed_member.name)

        items = [
            MenuItem(
                "menu-unmute" if member.name in self.chat.saved_seat.muted else "menu-mute", mute
            )
        ]
        is_awaited = member.is_player and not (member.present or member.stand_in)
        if is_awaited and self.session.is_playing and may_seat_stand_in(state):
            seat = partial(self.request, messages.StandIn(member.id), return_to)
            items.insert(0, MenuItem("menu-stand-in", seat))
        if state.is_owner:
            items = [*self._seat_answers(member, return_to), *items]
        if state.is_owner and not member.hosts:
            remove = partial(self.request, messages.Remove(member.id), return_to)
            heading = context.language("title-confirm-remove", name=member.name)
            ask = partial(confirm, context, "remove", "confirm-remove", remove, heading)
            items.append(MenuItem("menu-remove", ask))
        if state.is_owner and member.is_player and member.present:
            hand_over = partial(self.request, messages.HandOver(member.id), return_to)
            items.append(MenuItem("menu-hand-over", hand_over))
        self._open_person_menu(f"{member.name}.", items)

    def _seat_answers(self, member: messages.Member, return_to: Screen) -> list[MenuItem]:
        match, language = self.session.state.match, self.context.language
        if not (match and self.session.is_playing):
            return []
        items = [
            MenuItem(
                partial(language, "menu-give-seat", computer=match.chairs[seat].name),
                partial(self.request, messages.GiveSeat(member.id, seat), return_to),
            )
            for seat in member.open_seats
        ]
        if member.role is Role.ASKING:
            decline = partial(self.request, messages.Decline(member.id), return_to)
            items.append(MenuItem("menu-decline-seat", decline))
        return items

    def _open_caller(self, caller: messages.Caller, return_to: Screen) -> None:
        admit = partial(self.request, messages.Admit(caller.id), return_to)
        decline = partial(self.request, messages.Decline(caller.id), return_to)
        if caller.claims_seat:
            items = [MenuItem("menu-give-seat-back", admit), MenuItem("menu-someone-else", decline)]
            heading = self.context.language("title-is-it", name=caller.name)
        else:
            items = [MenuItem("menu-admit", admit), MenuItem("menu-turn-away", decline)]
            heading = f"{caller.name}."
        self._open_person_menu(heading, items)

    def _open_person_menu(self, heading: str, items: list[MenuItem]) -> None:
        self.context.open(Menu(self.context, "person", items, heading, ignores_double_enter=True))
