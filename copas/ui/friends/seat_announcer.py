"""Announces who asks for a seat or to be let in, and what the answer is.

Such a question never takes over the keys. The owner answers it from the menu of people, whenever
they open that.
"""

from dataclasses import dataclass, field

from copas.narration.announcement import join_announcements
from copas.narration.cues import Cue
from copas.net.client.session import ClientSession
from copas.net.messages import Member, Role, State
from copas.ui.core.context import Context
from copas.ui.friends.announcing import interject, spoken_name


def pending_questions(state: State) -> dict[int, tuple[str, str]]:
    """Returns what the player has yet to answer, as a message ID and a name by person ID."""
    questions = {
        each.id: ("claimant-asks" if each.claims_seat else "caller-asks", each.name)
        for each in state.callers
    }
    if state.is_owner:
        askers = (each for each in state.people if each.role is Role.ASKING and each.open_seats)
        questions |= {each.id: ("person-asks", each.name) for each in askers}
    return questions


@dataclass(eq=False, repr=False)
class SeatAnnouncer:
    """Compares each state of a table with the last, and announces new questions and roles."""

    context: Context
    session: ClientSession
    _asked: set[int] = field(default_factory=set)

    def update(self, before: State | None) -> None:
        state, language = self.session.state, self.context.language
        if before and before.you == state.you:
            for member in state.people:
                if (earlier := before.member(member.id)) and earlier.role is not member.role:
                    self._tell_role(before, earlier, member)
        pending = pending_questions(state)
        for message, name in (pending[each] for each in pending if each not in self._asked):
            question = language.announce(message, name=spoken_name(language, name))
            interject(
                self.context,
                join_announcements(question, language.announce("how-to-answer")),
                Cue.ARRIVAL,
            )
        self._asked = set(pending)

    def _tell_role(self, before: State, earlier: Member, member: Member) -> None:
        context, state, language = self.context, self.session.state, self.context.language
        is_own, name = member.id == state.you, spoken_name(language, member.name)
        seat = state.match.seat_of(member.id) if state.match else None
        if member.is_player and seat is not None and state.match:
            # A new game announces its own seating.
            if before.match and before.match.id == state.match.id:
                computer = spoken_name(language, before.match.chairs[seat].name)
                message = "you-take-seat" if is_own else "person-takes-seat"
                context.interject(message, Cue.ARRIVAL, name=name, computer=computer)
        elif member.is_player:
            context.interject("you-play-next" if is_own else "person-plays-next", name=name)
        elif is_own and member.role is Role.ASKING:
            # An interjection would stay on a braille display beside the later answer.
            context.report("seat-asked", name=spoken_name(language, state.people[0].name))
        elif is_own:
            why = "seat-declined" if earlier.role is Role.ASKING else "no-seat-now"
            interject(
                context,
                join_announcements(language.announce(why), language.announce("seat-awaited")),
            )
