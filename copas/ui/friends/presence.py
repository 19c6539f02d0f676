"""Says who comes, goes, drops and returns, by comparing each state of a table with the last."""

from collections.abc import Callable, Iterable
from functools import partial

from copas.narration.announcement import Cue, sentences
from copas.net.messages import Member, State
from copas.table.names import distinct
from copas.ui.core.navigation import Navigation
from copas.ui.core.ports import Scheduler
from copas.ui.friends.setups import differences

SAY_ABSENT_AFTER = 2.0  # Most cuts mend sooner, and are not worth a word.


def may_seat_stand_in(state: State) -> bool:
    return next((member.id for member in state.people if member.present), None) == state.you


class Company:
    def __init__(
        self,
        navigation: Navigation,
        scheduler: Scheduler,
        state: State,
        is_playing: Callable[[], bool],
    ) -> None:
        self._speaker, self._preferences = navigation.speaker, navigation.preferences
        self._scheduler, self._is_playing = scheduler, is_playing
        self.state = state
        self._timers: dict[int, Callable[[], None]] = {}
        self._told_absent: set[int] = set()
        self._foretold: tuple[str, int] | None = None
        for member in state.people:
            self._follow_presence(member)

    @property
    def opener(self) -> str:
        return self.spoken(self.state.people[0].name)

    def spoken(self, name: str) -> str:
        """A person who calls themselves "You" must not be taken for the listener."""
        return distinct(name, [self._preferences.language("you")])

    def absences(self, members: Iterable[Member]) -> str:
        """Whoever is named here is also said to be back, when they are."""
        absent = [member for member in members if not (member.present or member.stand_in)]
        self._told_absent |= {member.id for member in absent}
        say = self._preferences.language
        return sentences(*(say("person-absent", name=self.spoken(each.name)) for each in absent))

    def foretell(self, message: str, member: Member) -> None:
        """Answers the key that asked for it, and is not said again when it has happened."""
        self._foretold = None
        self._tell(message, member)
        self._foretold = message, member.id

    def close(self) -> None:
        for cancel in self._timers.values():
            cancel()

    def introduction(self) -> str:
        state, say = self.state, self._preferences.language
        others = [self.spoken(each.name) for each in state.people[1:] if each.id != state.you]
        if state.is_mine:
            where = say("your-table" if others else "table-opened", names=say.join(others))
        else:
            where = say("their-table", name=self.opener, names=say.join(others), count=len(others))
        rules = differences(None, state.setup, self._preferences, self._scheduler)
        return sentences(where, rules, "" if self._preferences.brief else say("how-to-chat"))

    def update(self, state: State, *, quietly: bool = False) -> None:
        before, self.state = self.state, state
        if quietly:
            return
        if before.you != state.you:  # The server had let the player's place go.
            self._speaker.interject(self.introduction())
            return
        for member in before.people:
            if not state.member(member.id):
                self._follow_presence(Member(member.name, member.id, True, False), quietly=True)
                how = "person-removed" if state.removed == member.id else "person-left"
                self._tell(how, member, Cue.DEPARTURE)
        if state.match and not (before.match and before.match.id == state.match.id):
            self.close()  # A new game waits for anyone who is absent, so that is said again.
            self._timers = {}
        for member in state.people:
            if not (earlier := before.member(member.id)):
                self._tell("person-arrived", member, Cue.ARRIVAL)
            elif member.stand_in and not earlier.stand_in:
                self._told_absent.add(member.id)
                self._tell("stand-in-seated", member)
            self._follow_presence(member)
        if state.people[0].id != before.people[0].id:
            self._tell("you-lead-table" if state.is_mine else "they-lead-table", state.people[0])
        if state.setup != before.setup:
            changes = differences(before.setup, state.setup, self._preferences, self._scheduler)
            if changes:
                self._speaker.interject(self._preferences.language("new-rules", changes=changes))

    def _follow_presence(self, member: Member, *, quietly: bool = False) -> None:
        if not member.present:
            if member.id not in self._timers:
                tell = partial(self._tell_absent, member)
                self._timers[member.id] = self._scheduler.later(SAY_ABSENT_AFTER, tell)
            return
        self._timers.pop(member.id, lambda: None)()
        if member.id in self._told_absent and not quietly:
            self._tell("person-back", member, Cue.ARRIVAL)
        self._told_absent.discard(member.id)

    def _tell_absent(self, member: Member) -> None:
        now = self.state.member(member.id)
        if now and not now.stand_in:
            self._told_absent.add(member.id)
            offers = self._is_playing() and may_seat_stand_in(self.state)
            self._tell("person-absent", member, Cue.DEPARTURE, "stand-in-offer" if offers else "")

    def _tell(self, message: str, member: Member, cue: Cue | None = None, more: str = "") -> None:
        if self._foretold == (message, member.id):
            self._foretold = None
            return
        if message in ("person-left", "person-removed") and self._is_playing():
            more = "computer-takes-seat"
        say = self._preferences.language
        text = sentences(say(message, name=self.spoken(member.name)), more and say(more))
        self._speaker.interject(text, cue)
