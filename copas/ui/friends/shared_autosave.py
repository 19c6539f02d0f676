"""Saves a network game, for the past games and the statistics."""

import time
from dataclasses import dataclass

from copas.bots.levels import rating_at_table, with_rating
from copas.net.client.remote_seat import RemoteSeat
from copas.net.client.session import ClientSession
from copas.storage.game_store import GameStore
from copas.table.result import common_level
from copas.table.shared_record import SharedRecord, format_decision
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class SharedAutosave(Collaborator):
    """Autosaves a network game after each change.

    It records the player's own moves, because events do not show when a stand-in played for them.
    """

    table: TableScreen
    seat: RemoteSeat
    session: ClientSession
    store: GameStore

    def on_change(self) -> None:
        table, seat, match = self.table, self.seat, self.seat.match
        words, computers = table.words, self.session.state.setup.computers
        decisions = [*seat.decisions(table.view.round_number), seat.unconfirmed]
        people = [at for at, chair in enumerate(match.chairs) if chair.person and at != seat.number]
        level = common_level([each.level for each in computers[: len(words.others)]])
        record = SharedRecord(
            id=f"{match.id}-{seat.number}",
            started=int(time.time()),
            rules=match.rules,
            seat=seat.number,
            names=tuple(words.others),
            friends=tuple(map(words.name, people)),
            level=with_rating(level, rating_at_table(seat.levels)),
            own_moves=frozenset(format_decision(each) for each in decisions if each),
            helped=table.is_helped,
            helped_moves=table.helped_moves,
            events=tuple(seat.events) if table.view.over else (),
            # A friend who leaves after the last card, before this player has heard it, did finish.
            computers=None if seat.is_over else self._computer_names(),
        )
        self.store.shared.save(record)

    def _computer_names(self) -> tuple[str, ...]:
        """Returns the names of the other seats that a computer plays now, as a stand-in or not."""
        members = (self.session.state.member(chair.person) for chair in self.seat.match.chairs)
        return tuple(
            self.table.words.name(at)
            for at, member in enumerate(members)
            if at != self.seat.number and (not member or member.stand_in)
        )
