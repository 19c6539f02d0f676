"""The values that menus and the function keys change, and what each change says."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from copas.bots.levels import LEVELS
from copas.narration import news
from copas.narration.announcement import Announcement, Cue
from copas.narration.hand_order import HAND_ORDERS
from copas.narration.language import Language, available_tags
from copas.narration.words import Words, opponent_names
from copas.rules.cards import Card
from copas.rules.tricks import Play, Trick
from copas.rules.variant import DECKS, PLAYER_COUNTS, SWITCHES, Rules
from copas.rules.view import View
from copas.settings.preferences import (
    COLOURS,
    MOST_OPPONENTS,
    OUTPUTS_HERE,
    PACES,
    RATES,
    VERBOSITIES,
    VOLUMES,
    WINDOW_SIZES,
    Preferences,
)
from copas.ui.core.menu import Item
from copas.ui.core.ports import Scheduler

T = TypeVar("T")

LIMITS = (25, 30, 40, 50, 60, 75, 100, 125, 150, 200, 250, 300, 400, 500, 1000)
_SWITCH = (False, True)
_SAMPLE_PLAYS = (Play(1, Card.parse("4C")), Play(2, Card.parse("KC")), Play(3, Card.parse("5H")))


class Options:
    def __init__(self, preferences: Preferences, scheduler: Scheduler) -> None:
        self._preferences = preferences
        self._scheduler = scheduler
        self._languages = {tag: Language(tag, preferences.keys.key_of) for tag in available_tags()}
        self._languages[preferences.language.tag] = preferences.language
        self.verbosity = self._choice("verbosity", VERBOSITIES, then=self._verbosity_sample)
        self.pace = self._choice("pace", PACES, then=self._explanation("pace"))
        self.volume = self._choice("volume", sorted({*VOLUMES, preferences.volume}), cue=Cue.MARK)

    def settings(self) -> list[Item]:
        return [
            self.verbosity,
            self.pace,
            self._choice("output", list(dict.fromkeys([*OUTPUTS_HERE, self._preferences.output]))),
            self._choice("rate", RATES),
            self.volume,
            self._choice("mono", _SWITCH),
            self._language_item(),
            self._choice("moon_warning", _SWITCH),
            self._choice("queen_warning", _SWITCH),
            self._choice("hand_order", list(HAND_ORDERS)),
            self._choice("window_size", WINDOW_SIZES),
            self._choice("colours", COLOURS),
        ]

    def game_rules(self) -> list[Item]:
        limits = sorted({*LIMITS, self._preferences.rules.limit})
        return [
            self._choice("players", PLAYER_COUNTS),
            self._choice("level", LEVELS, then=self._explanation("level")),
            self._choice("limit", limits),
            replace(deck := self._choice("deck", DECKS), change=partial(self._change_deck, deck)),
            *(self._choice(switch, _SWITCH) for switch in SWITCHES),
        ]

    def _say(self, message: str, /, **values: str | int) -> str:
        return self._preferences.language(message.replace("_", "-"), **values)

    def _get(self, name: str) -> object:
        preferences = self._preferences
        return getattr(preferences if hasattr(preferences, name) else preferences.rules, name)

    def _set(self, name: str, value: object) -> None:
        preferences = self._preferences
        if hasattr(preferences, name):
            setattr(preferences, name, value)
            if name == "level":
                preferences.levels = [""] * MOST_OPPONENTS
            return
        changes = {name: value} | ({"deck": DECKS[0]} if name == "players" else {})
        preferences.rules = replace(preferences.rules, **changes)  # type: ignore[arg-type]

    def _value(self, name: str) -> str:
        value = self._get(name)
        if name == "level":
            seats = range(self._preferences.rules.players - 1)
            value, *others = {self._preferences.level_at(place) for place in seats}
            value = "mixed" if others else value
        if isinstance(value, bool):
            return self._say("switch-on" if value else "switch-off")
        if isinstance(value, int):
            number = self._say("negative", number=-value) if value < 0 else value
            return self._say(f"option-{name}-value", number=number, count=value)
        return self._say(f"option-{name}-{value}")

    def _choice(
        self,
        name: str,
        values: Sequence[object],
        then: Callable[[], str] | None = None,
        cue: Cue | None = None,
    ) -> Item:
        def change(step: int, wrap: bool) -> Announcement:
            before = self._get(name)
            after = stepped(values, before, step, wrap or len(values) == 2)
            if after != before:
                self._set(name, after)
            value = self._value(name)
            speech = f"{value}. {then()}" if then else value
            line = f"{self._say(f'option-{name}')}, {value}"
            return Announcement(speech, line, Cue.EDGE if after == before else cue)

        def hint() -> str:
            return self._say("when-on", hint=self._say(f"option-{name}-hint"))

        return Item(
            label=partial(self._say, f"option-{name}"),
            value=partial(self._value, name),
            change=change,
            hint=hint if values is _SWITCH else None,
        )

    def _explanation(self, name: str) -> Callable[[], str]:
        return lambda: self._say(f"option-{name}-{self._get(name)}-means")

    def _verbosity_sample(self) -> str:
        language, brief = self._preferences.language, self._preferences.brief
        words = Words(language, brief, 0, opponent_names(language, 4))
        lead, follow, _ = _SAMPLE_PLAYS
        view, trick = View.before_deal(Rules(), 0), Trick(_SAMPLE_PLAYS, follow.seat)
        taken = news.trick_result(words, view, "trick-taken", trick)
        sample = f"{words.play(lead)} {words.play(follow, with_suit=not brief)} {taken}"
        return self._say("verbosity-sample", sample=sample)

    def _change_deck(self, deck: Item, step: int, wrap: bool) -> Announcement:
        if deck.change and self._preferences.rules.players == PLAYER_COUNTS[-1]:
            return deck.change(step, wrap)
        return Announcement(self._say("deck-needs-six"), cue=Cue.REFUSAL)

    def _language_item(self) -> Item:
        # Read ahead, off the key path: a language takes some tens of milliseconds to load.
        for language in self._languages.values():
            self._scheduler.background(language.read_ahead, lambda loaded: None)

        def change(step: int, wrap: bool) -> Announcement:
            tag = stepped(available_tags(), self._preferences.language.tag, step, True)
            self._preferences.language = self._languages[tag]
            return Announcement(self._say("language-name"))

        return Item(
            label=partial(self._say, "option-language"),
            value=partial(self._say, "language-name"),
            change=change,
        )


def stepped(values: Sequence[T], current: T, step: int, wrap: bool) -> T:
    index = values.index(current) + step
    return values[index % len(values) if wrap else min(max(index, 0), len(values) - 1)]
