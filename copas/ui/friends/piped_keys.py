"""Decides when a key that is piped into the terminal must wait for the network.

A script cannot listen for the right moment, so its keys wait while Copas connects, while a request
is unanswered, and while only computers are to move. An Enter with more keys behind it also waits
for the player's turn, so that Tab and Enter, repeated, play a whole game.
"""

from copas.ui.core.screen import Screen
from copas.ui.friends.online_mode import awaited_people
from copas.ui.friends.shared_game import SharedGame
from copas.ui.friends.waiting_room import WaitingRoom


def should_wait(
    game: SharedGame, waiting_room: WaitingRoom, screen: Screen, key: str, has_more: bool
) -> bool:
    """Returns whether the key must wait. `has_more` is whether other keys are queued behind it."""
    session, table = waiting_room.people.session, game.table
    if not session.has_joined or game.is_preparing or session.awaits_answer:
        return True
    is_scripted_enter = key == "enter" and has_more
    if screen is waiting_room:  # Its first item starts the game, which a guest can only wait for.
        return is_scripted_enter and waiting_room.index == 0 and not session.state.is_owner
    if not table or screen is not table or table.view.over or table.next_event:
        return False
    if not session.holds_seat:
        return False
    if not session.is_connected:
        return is_scripted_enter
    people = awaited_people(session, table.view)
    is_own_turn = any(each.id == session.state.you for each in people)
    return not is_own_turn and (is_scripted_enter or all(each.stand_in for each in people))
