"""The list of who is at a shared table, and what can be done about each."""

from dataclasses import dataclass, replace
from functools import partial

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.net import messages
from copas.net.client.session import ClientSession
from copas.ui.core.context import Context
from copas.ui.core.menu import Item, confirm, open_menu
from copas.ui.core.screen import Handlers, Screen
from copas.ui.friends.chat import Chat
from copas.ui.friends.presence import Presence, may_seat_stand_in


@dataclass(eq=False, repr=False)
class People:
    context: Context
    session: ClientSession
    presence: Presence
    chat: Chat

    def handlers(self) -> Handlers:
        return {"chat": self.chat.open, "people": self.open}

    def request(self, request: messages.Request, then_at: Screen) -> None:
        """What it does is announced when the server has confirmed it."""
        self.session.request(request)
        if not self.session.is_connected:
            self.context.say("sent-later")
        self.context.back_to(then_at)

    def open(self) -> None:
        state, home = self.session.state, self.context.stack.top
        items = [
            Item(partial(self._label, member), partial(self._open_person, member, home))
            for member in state.people
        ]
        items += [
            Item(partial(self.context.language, "computer-player", name=chair.name))
            for chair in (state.match.chairs if state.match and self.session.is_playing else [])
            if not chair.person
        ]
        open_menu(self.context, "title-people", items)

    def _label(self, listed: messages.Member) -> Announcement:
        state = self.session.state
        member = state.member(listed.id)
        facts = {
            "you": listed.id == state.you,
            "is-opener": listed.id == state.people[0].id,
            "is-gone": not member,
            "is-absent": member and not member.present,
            "has-stand-in": member and member.stand_in,
            "is-muted": listed.name in self.chat.ticket.muted,
        }
        true = [fact for fact, holds in facts.items() if holds]
        return self.context.language.both(lambda say: ", ".join([listed.name, *map(say, true)]))

    def _open_person(self, listed: messages.Member, home: Screen) -> None:
        context, state = self.context, self.session.state
        member = state.member(listed.id)
        if not member or member.id == state.you:
            context.speaker.say(replace(self._label(listed), cue=Cue.EDGE))
            return

        def mute() -> None:
            context.stack.pop()
            self.chat.toggle_mute(listed.name)

        items = [
            Item("menu-unmute" if member.name in self.chat.ticket.muted else "menu-mute", mute)
        ]
        is_awaited = self.session.is_playing and not (member.present or member.stand_in)
        if is_awaited and may_seat_stand_in(state):
            seat = partial(self.request, messages.StandIn(member.id), home)
            items.insert(0, Item("menu-stand-in", seat))
        if state.is_mine:
            remove = partial(self.request, messages.Remove(member.id), home)
            heading = context.language("title-confirm-remove", name=member.name)
            ask = partial(confirm, context, "remove", "confirm-remove", remove, heading)
            items.append(Item("menu-remove", ask))
        open_menu(context, "person", items, f"{member.name}.")
