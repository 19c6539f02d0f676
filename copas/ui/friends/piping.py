"""When a key from a pipe has to wait for the network."""

from copas.net.client.session import ClientSession
from copas.net.messages import Say
from copas.ui.core.screen import Screen
from copas.ui.friends.lobby import WaitingRoom
from copas.ui.friends.online import awaited_seats
from copas.ui.friends.shared_game import SharedGame


def holds_back(
    session: ClientSession, game: SharedGame, screen: Screen, key: str, *, has_more: bool
) -> bool:
    """Amid other keys, Enter waits for the player's turn."""
    table, seat = game.table, session.seat
    is_asking = any(not isinstance(each, Say) for each in session.unconfirmed)
    is_unanswered = session.is_connected and (is_asking or bool(seat and seat.unconfirmed))
    if not session.has_joined or game.is_preparing or is_unanswered:
        return True
    is_scripted = key == "enter" and has_more
    if isinstance(screen, WaitingRoom):
        return is_scripted and screen.index == 0 and not session.state.is_mine
    if not (table and seat) or screen is not table or table.view.over or len(table.feed.pacer):
        return False
    if not session.is_connected:
        return is_scripted
    awaited = awaited_seats(table.view)
    if table.view.seat in awaited:
        return False
    people = [session.state.member(seat.match.chairs[each].person) for each in awaited]
    return is_scripted or all(not person or person.stand_in for person in people)
