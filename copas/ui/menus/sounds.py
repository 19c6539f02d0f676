"""Builds the menus that play and name every sound, and the position of every seat."""

from functools import partial

from copas.narration.cues import Cue, SoundRoute, deal_route, seat_position
from copas.narration.table_sounds import sweep
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu

# Each submenu starts at one of these cues, and takes those that follow it in `Cue`.
_GROUPS = {
    Cue.CARD: "sounds-cards",
    Cue.TRICK_CLEAN: "sounds-tricks",
    Cue.SHUFFLE: "sounds-rounds",
    Cue.MARK: "sounds-keys",
}


def open_sounds(context: Context) -> None:
    players = context.preferences.rules.players
    groups: dict[str, list[MenuItem]] = {}
    for cue in Cue:
        if cue in _GROUPS:
            group = groups.setdefault(_GROUPS[cue], [])
        group.append(MenuItem(f"cue-{cue}", cue=cue, route=_route(cue, players)))
    groups["sounds-seats"] = [_seat_item(context, offset, players) for offset in range(players)]
    items = [
        MenuItem(name, partial(open_menu, context, name, group, f"{context.language(name)}."))
        for name, group in groups.items()
    ]
    open_menu(context, "title-sounds", items)


def _route(cue: Cue, players: int) -> SoundRoute:
    """Places a cue as at the table. One about another player comes from the seat on the left."""
    place = seat_position(1 if cue.endswith("-other") else 0, players)
    if cue is Cue.SHUFFLE:
        return deal_route(players)
    return sweep(place) if cue.startswith("trick-") else (place,)


def _seat_item(context: Context, offset: int, players: int) -> MenuItem:
    words = context.preferences.words(context.preferences.names_at_table())
    label = words.say_about(offset, "sounds-seat", direction=words.direction(offset))
    return MenuItem(lambda: label, cue=Cue.CARD, route=(seat_position(offset, players),))
