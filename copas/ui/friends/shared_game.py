"""Keeps a table screen in step with the game on the server, through cuts and from game to game."""

from collections.abc import Callable, Sequence
from functools import partial

from copas.narration.announcement import Cue, sentences
from copas.net.following import Progress
from copas.net.messages import Match, Request
from copas.net.tickets import Ticket
from copas.rules import events
from copas.ui.core.screen import Screen
from copas.ui.friends.catching_up import MOST_RETOLD, CatchUp, catch_up
from copas.ui.friends.chat import ChatPrompt
from copas.ui.friends.entry import Surroundings
from copas.ui.friends.online import Circumstances, SharedTable
from copas.ui.friends.remote_seat import RemoteSeat
from copas.ui.table.resume import Bookmark


class Playing:
    """`furnish` gives a new table screen its menu items, and `save` keeps the ticket."""

    def __init__(
        self,
        around: Surroundings,
        visit: Circumstances,
        ticket: Ticket,
        send: Callable[[Request], object],
        *,
        save: Callable[[], None],
        furnish: Callable[[SharedTable], None],
    ) -> None:
        self._around, self._navigation, self._visit = around, around.navigation, visit
        self._ticket, self._send, self._save, self._furnish = ticket, send, save, furnish
        self.seat: RemoteSeat | None = None
        self.table: SharedTable | None = None
        self._preparing: object = None

    @property
    def is_on(self) -> bool:
        return self.seat is not None and not self.seat.is_over

    @property
    def is_preparing(self) -> bool:
        return self._preparing is not None

    def follow(self, match: Match, number: int, progress: Progress) -> None:
        if not progress.afresh and self.seat:
            self.seat.add(progress.events)
            self._call_if_elsewhere(progress.events)
            return
        ticket, is_again = self._ticket, self.seat is not None and self.seat.match.id == match.id
        self.seat = seat = RemoteSeat(match, number, self._send, self.sit_again)
        seat.add(progress.events)
        if self.table and self.table.seat.is_over and not self.table.view.over and not is_again:
            self._call_if_elsewhere(progress.events)  # The last game is heard to its end first.
        elif ticket.game != match.id:
            if ticket.unfinished:
                self._tell_missed_end(match)
            self._sit(0)
        elif is_again or ticket.unfinished or not seat.is_over:
            # One more may have been heard: the player's own move, which never arrived.
            if is_again or ticket.heard > len(seat.events) + 1:
                say = self._navigation.preferences.language
                self._navigation.speaker.interject(say("moves-lost"))
            self._sit(min(ticket.heard, len(seat.events)))

    def sit_again(self) -> None:
        """From the last thing heard that the server has confirmed."""
        if self.table and self.table.seat is self.seat:
            self._sit(min(self.table.heard, self.seat.given))

    def stop(self) -> None:
        if self.table:
            self.table.leave()
        self.table = self.seat = self._preparing = None

    def show(self, screen: Screen) -> None:
        """Instead of all menus. A line that is being typed is not lost."""
        navigation = self._navigation
        navigation.screens = [screen, *(s for s in navigation.screens if isinstance(s, ChatPrompt))]

    def _tell_missed_end(self, match: Match) -> None:
        words = self._navigation.preferences.words(())
        tally = ", ".join(
            words.say("tally", name=each.name, number=words.number(each.score))
            for each in match.before
        )
        scores = words.say("scores", tally=tally) if tally else ""
        self._navigation.speaker.interject(sentences(words.say("missed-end"), scores))

    def _sit(self, heard: int) -> None:
        seat, before = self.seat, self.table
        assert seat
        if before:
            before.leave()
        own = (at for at, event in enumerate(seat.events, 1) if seat.cards_moved(event))
        seat.retold_until = max(own, default=0)
        skips = seat.retold_until - heard > MOST_RETOLD
        marks, cursor = before.hand_state if before else ((), None)
        place = Bookmark(len(seat.events) if skips else heard, marks, cursor)
        chairs, spoken = seat.match.chairs, self._visit.company.spoken
        names = [
            spoken(chair.name) for chair in (*chairs[seat.number + 1 :], *chairs[: seat.number])
        ]
        words = self._navigation.preferences.words(names, seat.number)
        work = partial(catch_up, words, seat.match.rules, list(seat.events), heard, place)
        self._preparing = token = object()

        def prepared(outcome: Callable[[], CatchUp]) -> None:
            if self._preparing is token:
                self._preparing = None
                self._show_table(seat, names, outcome())

        if place.heard:
            self._around.scheduler.background(work, prepared)
        else:
            prepared(work)

    def _show_table(self, seat: RemoteSeat, names: Sequence[str], caught_up: CatchUp) -> None:
        speaker, is_first = self._navigation.speaker, self.table is None
        self.table = table = self._around.games.screen(SharedTable, seat, caught_up.recalled, names)
        table.seat, table.visit, seat.given = seat, self._visit, caught_up.recalled.heard
        table.on_progress = partial(self._note_progress, table)
        self._furnish(table)
        for each in (*(caught_up.earlier if is_first else ()), *caught_up.skipped):
            speaker.history.add(each.speech, each.braille)
        if count := len(caught_up.skipped):
            speaker.interject(table.words.say("missed-much", count=count), keep=False)
        self.show(table)
        self._navigation.settle()
        if table.heard < seat.retold_until:
            table.start_by_retelling()
        else:
            table.start()
        self._note_progress(table)
        self._call_if_elsewhere(seat.events[caught_up.recalled.heard :])

    def _note_progress(self, table: SharedTable) -> None:
        ticket, progress = self._ticket, (table.seat.match.id, table.heard, not table.view.over)
        if progress != (ticket.game, ticket.heard, ticket.unfinished):
            ticket.game, ticket.heard, ticket.unfinished = progress
            self._save()
            if table.view.over and self.seat and table.seat is not self.seat:
                self._sit(0)

    def _call_if_elsewhere(self, happened: Sequence[events.Event]) -> None:
        """Announcements wait while a menu is open, but people should not wait unawares."""
        if not self.seat or not self.table or self._navigation.screens[-1] is self.table:
            return
        is_passing = any(isinstance(e, events.RoundStarted) and e.pass_offset for e in happened)
        if is_passing or events.TurnStarted(self.seat.number) in happened:
            say = self._navigation.preferences.language
            self._navigation.speaker.interject(say("table-awaits-you"), Cue.YOUR_TURN, keep=False)
