"""Announces who joins, leaves, disconnects and returns, and any change of owner or rules."""

from collections.abc import Callable, Iterable
from functools import partial

from copas.narration.announcement import Announcement, join_announcements, join_sentences
from copas.narration.cues import Cue
from copas.net.client.session import ClientSession
from copas.net.messages import Member, Role, State
from copas.ui.core.context import Context
from copas.ui.friends.announcing import interject, spoken_name
from copas.ui.friends.table_setup import describe_setup_changes

SAY_ABSENT_AFTER = 2.0  # Seconds. Most outages are shorter, and need no announcement.


def may_seat_stand_in(state: State) -> bool:
    """Returns whether the player is the first connected one, who alone may seat a stand-in."""
    present = (member.id for member in state.people if member.present and member.is_player)
    return next(present, None) == state.you


class PresenceAnnouncer:
    """Compares each state of a table with the last, and announces the differences."""

    def __init__(self, context: Context, session: ClientSession) -> None:
        self._context = context
        self._session = session
        self._timers: dict[int, Callable[[], object]] = {}
        self._announced_absent: set[int] = set()

    @property
    def owner(self) -> str:
        return self._name(self._session.state.people[0])

    @property
    def host(self) -> str:
        """The host's name, or a word for the host if the name is not known."""
        people = self._session.state.people if self._session.has_joined else []
        names = (self._name(each) for each in people if each.hosts)
        return next(names, self._context.language("unnamed-host"))

    def absences(self, members: Iterable[Member]) -> str:
        """Words which of these players are disconnected. Their return will be announced."""
        absent = [
            each for each in members if each.is_player and not (each.present or each.stand_in)
        ]
        self._announced_absent |= {member.id for member in absent}
        language = self._context.language
        return join_sentences(
            *(language("person-absent", name=self._name(each)) for each in absent)
        )

    def close(self) -> None:
        for person in list(self._timers):
            self._cancel_absence_timer(person)

    def introduction(self) -> Announcement:
        """Returns what a newcomer hears: whose table it is, who is there, and its rules."""
        state, language, preferences = (
            self._session.state,
            self._context.language,
            self._context.preferences,
        )
        others = [self._name(each) for each in state.people[1:] if each.id != state.you]
        if state.is_owner:
            where = language.announce(
                "your-table" if others else "table-opened", names=language.join(others)
            )
        else:
            where = language.announce(
                "their-table", name=self.owner, names=language.join(others), count=len(others)
            )
        rules = describe_setup_changes(None, state.setup, preferences)
        more = [] if preferences.brief else ["how-to-chat", "how-to-phrase"]
        if state.own_member.role is Role.WAITING:
            more = ["no-seat-now", "seat-awaited", *more]
        return join_announcements(where, rules, *map(language.announce, more))

    def update(self, before: State | None) -> None:
        state = self._session.state
        before = before or state
        # The player's place had timed out, so they have joined as a newcomer.
        if before.you != state.you:
            interject(self._context, self.introduction())
            return
        for member in before.people:
            if not state.member(member.id):
                self._cancel_absence_timer(member.id)
                self._announced_absent.discard(member.id)
                how = "person-removed" if state.removed == member.id else "person-left"
                more = (
                    "computer-takes-seat" if self._session.is_playing and member.is_player else ""
                )
                self._tell(how, member, Cue.DEPARTURE, more)
        if state.match and not (before.match and before.match.id == state.match.id):
            self.close()  # A new game waits for anyone who is absent, so that is said again.
        for member in state.people:
            self._announce_changes(before.member(member.id), member)
        if state.people[0].id != before.people[0].id:
            self._tell("you-lead-table" if state.is_owner else "they-lead-table", state.people[0])
        if state.setup != before.setup:
            changes = describe_setup_changes(before.setup, state.setup, self._context.preferences)
            if changes.speech:
                language = self._context.language
                speech = language("new-rules", changes=changes.speech)
                line = language.braille("new-rules", changes=changes.braille_text)
                interject(self._context, Announcement(speech, line))

    def _announce_changes(self, earlier: Member | None, member: Member) -> None:
        if not earlier:
            self._tell(
                "person-arrived" if member.is_player else "spectator-arrived", member, Cue.ARRIVAL
            )
        elif member.stand_in and not earlier.stand_in:
            self._announced_absent.add(member.id)
            self._tell("stand-in-seated", member)
        if member.present:
            self._cancel_absence_timer(member.id)
            if member.id in self._announced_absent:
                self._announced_absent.remove(member.id)
                self._tell("person-back", member, Cue.ARRIVAL)
        elif member.is_player and member.id not in self._timers:
            tell = partial(self._tell_absent, member)
            self._timers[member.id] = self._context.scheduler.call_later(SAY_ABSENT_AFTER, tell)

    def _cancel_absence_timer(self, person: int) -> None:
        if cancel := self._timers.pop(person, None):
            cancel()

    def _tell_absent(self, member: Member) -> None:
        state = self._session.state
        if (now := state.member(member.id)) and not now.stand_in:
            self._announced_absent.add(member.id)
            offers = self._session.is_playing and may_seat_stand_in(state)
            self._tell("person-absent", member, Cue.DEPARTURE, "stand-in-offer" if offers else "")

    def _tell(self, message: str, member: Member, cue: Cue | None = None, more: str = "") -> None:
        name, messages = self._name(member), filter(None, (message, more))
        parts = (self._context.language.announce(each, name=name) for each in messages)
        interject(self._context, join_announcements(*parts), cue)

    def _name(self, member: Member) -> str:
        return spoken_name(self._context.language, member.name)
