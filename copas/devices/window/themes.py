"""Defines the window's colours.

The tests hold every ink to a contrast of at least 7 to 1 with its paper, so nothing can be shown by
dimming.
"""

Colour = tuple[int, int, int]

_ON_DARK = {
    "clubs": (110, 240, 130),
    "diamonds": (255, 200, 70),
    "spades": (255, 255, 255),
    "hearts": (255, 145, 160),
}
THEMES: dict[str, dict[str, Colour]] = {
    "white-on-black": {
        "paper": (0, 0, 0),
        "text": (255, 255, 255),
        "title": (120, 230, 255),
        **_ON_DARK,
    },
    "black-on-white": {
        "paper": (255, 255, 255),
        "text": (0, 0, 0),
        "title": (0, 0, 130),
        "clubs": (0, 95, 0),
        "diamonds": (0, 50, 210),
        "spades": (0, 0, 0),
        "hearts": (175, 0, 0),
    },
    "yellow-on-blue": {
        "paper": (0, 0, 110),
        "text": (255, 255, 0),
        "title": (255, 255, 255),
        **_ON_DARK,
    },
}
