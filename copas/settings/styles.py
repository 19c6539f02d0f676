"""Declares the styles. A style is a name for a verbosity and a pace, and is not stored itself."""

from typing import NamedTuple

from copas.settings.preferences import Preferences


class Style(NamedTuple):
    """A way of telling the game. The message `style-NAME` is its label."""

    name: str
    settings: dict[str, str]


_RELAXED = Style("relaxed", {"verbosity": "full", "pace": "normal"})
_SPOKEN_STYLES = (
    _RELAXED,
    Style("brisk", {"verbosity": "brief", "pace": "fast"}),
    Style("fastest", {"verbosity": "terse", "pace": "fast"}),
)
# Verbosity does not change the braille of a trick, and the fast pace is too fast for fingers.
_BRAILLE_STYLES = (_RELAXED, Style("stepped", {"verbosity": "full", "pace": "step"}))


def offered_styles(preferences: Preferences) -> tuple[Style, ...]:
    """Returns the styles that suit the output. The default is first, and leads to the rest."""
    return _BRAILLE_STYLES if preferences.output == "braille" else _SPOKEN_STYLES


def present_style(preferences: Preferences) -> Style | None:
    """Returns the style that the settings make, or None if the player has a mix of their own."""
    settings = {"verbosity": preferences.verbosity, "pace": preferences.pace}
    styles = (*_SPOKEN_STYLES, *_BRAILLE_STYLES)
    return next((style for style in styles if style.settings == settings), None)
