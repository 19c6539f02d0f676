"""Ends a game against computers, with the offer of another level or a tip, if one is due."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from copas.analyser.level_offers import LevelOffer, LevelOffers
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.cues import Cue
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.core.scheduler import Timer
from copas.ui.table.collaborators.game_end import AfterGameMenu, GameEnd
from copas.ui.table.key_tips import KeyTips
from copas.ui.table.screen import TableScreen

_SECONDS_TO_FIND = 2.0  # After this the menu opens with no offer, which is left for the next game.
_SECONDS_TO_NOTICE = 1.5


def play_at_level(context: Context, level: str) -> None:
    """Makes this the player's level, for later games too, and starts a game."""
    context.preferences.change("level", level)
    context.actions.new_game()


class OfferingEnd(GameEnd):
    """Looks for an offer while the game's result is being said, and opens the menu with it.

    With no offer, it may say a tip before the menu, when no move is waiting for the player.
    """

    def __init__(
        self, table: TableScreen, rematch: Callable[[], None], offers: LevelOffers, tips: KeyTips
    ) -> None:
        super().__init__(table, rematch)
        self._offers = offers
        self._offer: LevelOffer | None = None
        self._tips = tips
        self._unknown_tips: list[str] = []
        self._has_looked = False
        self._is_looking = False
        self._deadline = Timer(table.context.scheduler)

    def on_change(self) -> None:
        if self._table.view.over and not self._has_looked:
            self._has_looked = self._is_looking = True
            # The game is saved only after this hook.
            self._table.context.scheduler.call_later(0, self._look)
        super().on_change()

    def _find(self) -> tuple[LevelOffer | None, list[str]]:
        return self._offers.find(), self._tips.find_unknown()

    def _look(self) -> None:
        def done(outcome: Callable[[], tuple[LevelOffer | None, list[str]]]) -> None:
            if self._is_looking:
                self._stop_looking()
                with suppress(OSError):
                    self._offer, self._unknown_tips = outcome()

        self._deadline.start(_SECONDS_TO_FIND, self._stop_looking)
        self._table.context.scheduler.run_in_background(self._find, done)

    def _stop_looking(self) -> None:
        self._is_looking = False
        self._deadline.cancel()
        self.on_change()

    def _open_next_screen(self) -> None:
        table, offer = self._table, self._offer
        if self._is_looking:
            return
        unknown_tips, self._unknown_tips = self._unknown_tips, []  # A game brings only one.
        is_chosen = offer and offer.against and offer.level == table.context.preferences.level
        if offer and not is_chosen:
            self._offers.note_offered()
            table.context.open(OfferMenu(table, self._rematch, self._has_tabbed, offer))
        elif self._tips.mention(unknown_tips):
            self.on_change()
        else:
            super()._open_next_screen()


class OfferMenu(AfterGameMenu):
    """The menu after a game, with an offer where the rematch usually is.

    An Enter that may have been meant for the table or for the rematch does not accept. That is one
    that follows a Tab, or comes before the offer can have been heard.
    """

    def __init__(
        self, table: TableScreen, rematch: Callable[[], None], has_tabbed: bool, offer: LevelOffer
    ) -> None:
        super().__init__(table, rematch, "menu-rematch", has_tabbed)
        self._offer = offer
        self._heading = self._why
        label = partial(self._announce, "menu-change-level")
        first = MenuItem(label if offer.against else "menu-matched-game", self._accept)
        self._items = [first, *self._items]
        speaker = self._context.speaker
        is_by_ear = speaker.speaks and not self._context.preferences.has_buttons
        self._guard_for(speaker.timing.shortest_duration(self._why().speech) if is_by_ear else 0)

    def _why(self) -> Announcement:
        language, offer = self._context.language, self._offer
        parts = [language.announce(self.title)]
        if offer.against:
            against = language(f"option-level-{offer.against}")
            parts = [language.announce(f"offer-{offer.reason}", count=offer.games, level=against)]
        if language.has(about := f"offer-{offer.level}"):
            parts.append(language.announce(about))
        return join_announcements(*parts)

    def _announce(self, message: str) -> Announcement:
        language = self._context.language
        return language.announce(message, level=language(f"option-level-{self._offer.level}"))

    def _guard_for(self, seconds: float) -> None:
        context = self._context
        seconds = max(seconds, _SECONDS_TO_NOTICE) if context.double_press_seconds else 0
        self._guarded_until = context.scheduler.now() + seconds

    def _accept(self) -> None:
        context = self._context
        has_tabbed, self._has_tabbed = self._has_tabbed, False
        if has_tabbed or context.scheduler.now() < self._guarded_until:
            self._guard_for(0)  # It starts again, so that a string of Enters never gets through.
            refusal = join_announcements(self._announce("offer-again"), self._why())
            context.speaker.say(replace(refusal, cue=Cue.REFUSAL))
        else:
            play_at_level(context, self._offer.level)
