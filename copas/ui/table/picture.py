"""Puts a table screen's picture together, with the buttons that suit the moment."""

from collections.abc import Iterable, Iterator

from copas.narration import game_events, table_picture
from copas.narration.announcement import capitalise
from copas.narration.picture import Button, TablePicture
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import spectator_seat
from copas.settings.commands import BUTTON_COMMANDS, COMMANDS_BY_NAME
from copas.ui.table.screen import TableScreen


def picture_of_table(table: TableScreen) -> TablePicture:
    words, view, rounds = table.words, table.view, table.feed.rounds
    notes = {s: note for each in table.collaborators for s, note in each.seat_notes().items()}
    marks, selected = table.hand.marks, table.pointer.selected_card
    is_watching = view.seat == spectator_seat(view.rules)
    return TablePicture(
        round=words.language("window-round", round=max(view.round_number, 1)),
        status=_status(table),
        seats=table_picture.seats(words, view, notes),
        trick_id=table_picture.trick_id(view),
        trick=table_picture.trick(words, view),
        hand_title=words.language("you-watch" if is_watching else "picture-hand"),
        hand=table_picture.hand(words, view, table.cursor_card, marks, selected),
        is_passing=view.must_pass,
        is_my_turn=view.turn == view.seat,
        hearts_broken=view.hearts_broken,
        actions=tuple(_actions(table)),
        questions=_buttons(table, BUTTON_COMMANDS),
        sheet=table_picture.score_sheet(words, view, rounds) if table.shows_sheet else None,
        ending=table_picture.ending(words, view) if view.over else None,
    )


def _status(table: TableScreen) -> str:
    if status := next(filter(None, (each.status() for each in table.collaborators)), ""):
        return status
    if table.view.must_pass:
        return capitalise(game_events.pass_instruction(table.words, table.view))
    return table.turn_status()


def _actions(table: TableScreen) -> Iterator[Button]:
    words, view = table.words, table.view
    if view.must_pass and len(table.hand.marks) == CARDS_PASSED:
        label = words.language("window-pass", name=words.name(view.seat + view.pass_offset))
        yield _button(table, "pass", label)
    elif card := table.pointer.selected_card:
        yield Button(f"play:{card}", words.language("button-play-card", card=words.the_card(card)))
    yield from _buttons(table, (name for each in table.collaborators for name in each.actions()))


def _buttons(table: TableScreen, names: Iterable[str]) -> tuple[Button, ...]:
    return tuple(_button(table, name) for name in names if table.offers(name))


def _button(table: TableScreen, name: str, label: str = "") -> Button:
    """Returns the button for the handler with this name. Its usual label is `button-NAME`."""
    context = table.context
    key = context.preferences.keys.key_of(name) if name in COMMANDS_BY_NAME else ""
    return Button(f"command:{name}", label or context.language(f"button-{name}"), key)
