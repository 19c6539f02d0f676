"""Offers the rules of Hearts as a library.

These names are the whole promised interface, and docs/library.md describes them.
"""

from copas.rules import events
from copas.rules.cards import Card, Suit
from copas.rules.errors import IllegalMove
from copas.rules.game import Game
from copas.rules.variant import Rules
from copas.rules.view import View

__all__ = ["Card", "Game", "IllegalMove", "Rules", "Suit", "View", "events"]
