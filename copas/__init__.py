"""Offers the rules of Hearts as a library.

These names are the whole promised interface, and docs/library.md describes them. They load when one
is first asked for, so that the game's window need not wait for the rules.
"""

__all__ = ["Card", "Game", "IllegalMove", "Rules", "Suit", "View", "events"]

TYPE_CHECKING = False  # Importing `typing` for this would delay the window too.
if TYPE_CHECKING:
    from copas.rules import events
    from copas.rules.cards import Card, Suit
    from copas.rules.errors import IllegalMove
    from copas.rules.game import Game
    from copas.rules.variant import Rules
    from copas.rules.view import View
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from copas.rules import cards, errors, events, game, variant, view

        globals().update(Card=cards.Card, Game=game.Game, IllegalMove=errors.IllegalMove)
        globals().update(Rules=variant.Rules, Suit=cards.Suit, View=view.View, events=events)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
