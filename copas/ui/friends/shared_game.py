"""Keeps a table screen in step with the game on the server.

While events arrive in order, they go straight from the `RemoteSeat` to the screen. Whenever that
breaks, such as when a stand-in has played or the server has lost moves, the screen is not patched.
A new one is built from the seat's events, at the point that the player should hear next.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement, join_sentences
from copas.narration.cues import Cue
from copas.narration.results import missed_round
from copas.narration.words import Words
from copas.net.client.remote_seat import RemoteSeat
from copas.net.client.session import ClientSession
from copas.net.messages import Match
from copas.net.saved_seats import SavedSeat
from copas.rules import events
from copas.ui.friends.announcing import spoken_name
from copas.ui.friends.online_mode import OnlineMode
from copas.ui.friends.spectator_mode import SpectatorMode
from copas.ui.friends.waiting_room import WaitingRoom
from copas.ui.table.collaborators.auto_play import AutoPlay
from copas.ui.table.collaborators.defaults import (
    with_basic_collaborators,
    with_default_collaborators,
)
from copas.ui.table.collaborators.game_end import GameEnd
from copas.ui.table.resume import ResumeState, build_resume_state
from copas.ui.table.screen import CollaboratorFactory, TableScreen

# Gives the collaborators for hints, reviews and saving, which differ for a visitor in a browser.
Coaching = Callable[[RemoteSeat, ClientSession], list[CollaboratorFactory]]


class SharedGame:
    """Presents the game that the player is hearing, which may be earlier than the server's.

    The saved seat records how many events have been heard, so that a later visit resumes there.
    """

    def __init__(
        self,
        waiting_room: WaitingRoom,
        coaching: Coaching,
        saved_seat: SavedSeat,
        save_seat: Callable[[], None],
    ) -> None:
        self._waiting_room = waiting_room
        self._context = waiting_room.people.context
        self._session = waiting_room.people.session
        self._coaching = coaching
        self._saved_seat = saved_seat
        self._save_seat = save_seat
        self._seat: RemoteSeat | None = None  # The seat that `table` shows.
        self._names: list[str] = []  # The table screen shares this list, so it is changed in place.
        self._preparing: object = None  # Identifies the screen being built, if there is one.
        self.table: TableScreen | None = None

    @property
    def is_preparing(self) -> bool:
        return self._preparing is not None

    @property
    def _has_unheard_end(self) -> bool:
        return bool(self.table and self._seat and self._seat.is_over and not self.table.view.over)

    def follow_seat(self, seat: RemoteSeat, *, is_same_game: bool) -> None:
        """Opens the table for a game that the server has sent whole, unless it was all heard."""
        saved_seat = self._saved_seat
        if self._has_unheard_end and not is_same_game:
            self.alert_if_awaited(seat.events)  # The last game is heard to its end first.
        elif seat.is_spectator or saved_seat.game != seat.match.id:
            if saved_seat.unfinished and saved_seat.game != seat.match.id:
                self._tell_missed_end(seat.match)
            self._clear_unfinished()
            has_begun = any(isinstance(each, events.CardPlayed) for each in seat.events)
            self._reopen_table(seat, len(seat.events) if seat.is_spectator and has_begun else 0)
        elif is_same_game or saved_seat.unfinished or not seat.is_over:
            # The player may have heard one extra event: their own move, which never arrived.
            if is_same_game or saved_seat.heard > len(seat.events) + 1:
                self._context.interject("moves-lost")
            self._reopen_table(seat, min(saved_seat.heard, len(seat.events)))

    def rename_players(self) -> None:
        """Updates the players' names, which change when a latecomer takes a computer's seat."""
        match = self._session.state.match
        if self._seat and match and match.id == self._seat.match.id:
            self._names[:] = self._other_names(match, self._seat.number)

    def resync(self) -> None:
        """Rebuilds the table from the last event that was both heard and confirmed."""
        if self.table and self._seat and self._seat is self._session.seat:
            self._reopen_table(self._seat, min(self.table.feed.heard, self._seat.delivered))

    def on_events(self, new_events: Sequence[events.Event]) -> None:
        """Skips a spectator ahead if more than a trick comes at once, as after an outage."""
        seat = self._session.seat
        cards = sum(isinstance(each, events.CardPlayed) for each in new_events)
        if seat and seat.is_spectator and cards > seat.match.rules.players:
            self._catch_up()
        self.alert_if_awaited(new_events)

    def alert_if_awaited(self, new_events: Sequence[events.Event]) -> None:
        """Says that it is the player's move, if a menu is holding the announcements back.

        At step pace the stack's cover holds them back too, since no key steps through them there.
        """
        seat, stack = self._session.seat, self._context.stack
        is_stuck = stack.cover and self._context.preferences.pace == "step"
        is_held = stack.top is not self.table or is_stuck
        if not (seat and self.table and is_held) or seat.is_spectator:
            return
        is_passing = any(isinstance(e, events.RoundStarted) and e.pass_offset for e in new_events)
        if is_passing or events.TurnStarted(seat.number) in new_events:
            awaits = self._context.language("table-awaits-you")
            self._context.speaker.interject(awaits, Cue.YOUR_TURN, keep=False)

    def announce_end_now(self) -> None:
        """Announces an unheard end before the session ends, since the server may not keep it."""
        if self.table and self._has_unheard_end:
            self.table.announce_all()

    def stop(self) -> None:
        """Stops following the game. The stack closes the screen when another replaces it."""
        if self.table:
            self.table.detach()
        self.table = None
        self._preparing = None

    def forget(self) -> None:
        """Stops, and no longer offers this game as one to continue."""
        self.stop()
        self._clear_unfinished()

    def _catch_up(self) -> None:
        if self.table and self._seat:
            self._reopen_table(self._seat, self.table.feed.heard)

    def _clear_unfinished(self) -> None:
        if self._saved_seat.unfinished:
            self._saved_seat.unfinished = False
            self._save_seat()

    def _tell_missed_end(self, match: Match) -> None:
        words = self._context.preferences.words()
        tally = ", ".join(
            words.say("tally", name=each.name, number=words.number(each.score))
            for each in match.before
        )
        scores = words.say("scores", tally=tally) if tally else ""
        self._context.speaker.report_result(
            Announcement(join_sentences(words.say("missed-end"), scores))
        )

    def _reopen_table(self, seat: RemoteSeat, heard: int) -> None:
        """Opens the table where the game now stands. What was missed goes to the history."""
        context, before = self._context, self.table
        # A latecomer does not hear the computer's earlier moves as missed ones.
        heard = max(heard, seat.taken_at)
        if before:
            before.detach()  # It keeps the keys until the stack replaces it, and closes it.
        has_later_moves = seat.acknowledge_moves() > heard
        # After a crash, `heard` may be from a little earlier, and those moves the player's own.
        has_stood_in = has_later_moves and seat.may_have_stand_in_moves(since=heard)
        start_at = max(heard, _resume_point(seat)) if heard or has_later_moves else 0
        words = context.preferences.words(self._other_names(seat.match, seat.number), seat.number)
        if own_name := self._name_given_by_table():
            words = replace(words, own_name=own_name)
        in_hand = (list(before.hand.marks), before.hand.cursor) if before else ([], None)
        work = partial(
            build_resume_state, words, seat.match.rules, list(seat.events), start_at, *in_hand
        )
        self._preparing = token = object()

        def prepared(outcome: Callable[[], ResumeState]) -> None:
            if self._preparing is not token:
                return
            self._preparing = None
            start = outcome()
            missed = {at: announcement for at, announcement in start.history.items() if at >= heard}
            if has_stood_in:
                announcement = words.announce("missed-moves")
                context.speaker.interject(
                    announcement.speech, braille=announcement.braille, keep=False
                )
            for result in _missed_results(words, seat, heard, start.heard):
                context.speaker.report_result(result)
            history = missed if before else start.history
            self._names = self._other_names(seat.match, seat.number)
            self._open(seat, start._replace(names=self._names, history=history, own_name=own_name))

        if start_at:
            context.scheduler.run_in_background(work, prepared)
        else:
            prepared(work)

    def _name_given_by_table(self) -> str:
        """Returns the player's name here, such as "Ana 2", or "" if it is the one they chose."""
        chosen, name = self._context.preferences.name, self._session.state.own_member.name
        return name if chosen and name != chosen else ""

    def _other_names(self, match: Match, seat: int) -> list[str]:
        chairs = match.chairs[seat + 1 :] + match.chairs[:seat]
        return [spoken_name(self._context.language, chair.name) for chair in chairs]

    def _collaborators(self, seat: RemoteSeat) -> list[CollaboratorFactory]:
        people = self._waiting_room.people
        online = partial(OnlineMode, seat=seat, people=people, on_progress=self._note_progress)
        if seat.is_spectator:
            spectator = partial(SpectatorMode, seat=seat, people=people, catch_up=self._catch_up)
            return with_basic_collaborators(online, spectator)
        return with_default_collaborators(
            partial(AutoPlay, may_move=lambda: self._session.is_connected and seat.has_listener),
            *self._coaching(seat, self._session),
            partial(
                GameEnd, rematch=self._waiting_room.start, label=self._waiting_room.rematch_label
            ),
            online,
        )

    def _open(self, seat: RemoteSeat, start: ResumeState) -> None:
        collaborators, menu = self._collaborators(seat), self._waiting_room.table_menu()
        self._seat = seat
        self.table = TableScreen(self._context, seat, start, collaborators, menu, is_shared=True)
        self._context.stack.switch_to(self.table)
        self.alert_if_awaited(seat.events[start.heard :])

    def _note_progress(self) -> None:
        """Saves how much has been heard, and moves on to the next game once this one is over."""
        saved_seat, table, seat = self._saved_seat, self.table, self._seat
        if not (table and seat):
            return
        progress = seat.match.id, table.feed.heard, not table.view.over
        saved = saved_seat.game, saved_seat.heard, saved_seat.unfinished
        if not seat.is_spectator and progress != saved:
            saved_seat.game, saved_seat.heard, saved_seat.unfinished = progress
            self._save_seat()
        newer = None if self._session.is_over or self.is_preparing else self._session.seat
        if table.view.over and newer and newer is not seat:
            self._reopen_table(newer, 0)


def _resume_point(seat: RemoteSeat) -> int:
    """Returns how many events a returning player skips: all but a finished game's last two.

    Those are the last round's score and the game's result.
    """
    return len(seat.events) - (2 if seat.is_over else 0)


def _missed_results(words: Words, seat: RemoteSeat, start: int, end: int) -> Iterator[Announcement]:
    """Yields the result of each round that was scored between two indexes of the events."""
    scored = ((at, e) for at, e in enumerate(seat.events) if isinstance(e, events.RoundScored))
    for number, (at, event) in enumerate(scored, 1):
        if start <= at < end:
            yield missed_round(words, number, event)
