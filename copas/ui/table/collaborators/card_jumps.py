"""Handles the keys that go straight to a card and, with one-key moves on, play or mark it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from copas.narration import answers, card_selection
from copas.narration.announcement import Announcement, join_announcements, with_full_stop
from copas.narration.card_names import rank_letter
from copas.narration.cues import Cue
from copas.rules.cards import ACE, JACK, KING, QUEEN, QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.events import CardPlayed, Event
from copas.rules.tricks import winning_play
from copas.settings.commands import Command
from copas.settings.keymap import KeyMap
from copas.ui.core.context import Context
from copas.ui.core.screen import Handlers, Screen
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.hand_cursor import is_yet_to_follow, playable_cards
from copas.ui.table.screen import TableScreen

_NO_RANK = -1
_RANK_KEYS = {"0": 10, "j": JACK, "q": QUEEN, "k": KING, "a": ACE} | {
    str(rank): rank for rank in range(2, 10)
}


@dataclass(eq=False, repr=False)
class CardJumps(Collaborator):
    """Jumps to a suit's highest or lowest card, to a rank, or to the best card for ducking."""

    table: TableScreen
    # A card being played by one key. Its name has not been heard, so terse speech must not omit it.
    _unsaid: Card | None = None

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        return {
            **{f"highest-{suit.name.lower()}": partial(self._to_highest, suit) for suit in Suit},
            **{f"lowest-{suit.name.lower()}": partial(self._to_lowest, suit) for suit in Suit},
            "duck": self._duck,
            "rank": self._ask_rank,
            "to-rank": self._to_rank,
        }

    def ignores_double_press(self, command: Command) -> bool:
        # While passing, a jump only marks a card, and a quick second press marks the next one.
        return command.is_one_key_move and self._moves_at_once and not self.table.view.must_pass

    def reword(self, event: Event, announcement: Announcement) -> Announcement:
        is_unsaid = isinstance(event, CardPlayed) and event.card == self._unsaid
        return replace(announcement, terse_speech=None) if is_unsaid else announcement

    @property
    def _moves_at_once(self) -> bool:
        return self.table.context.preferences.one_key_moves

    def _to_highest(self, suit: Suit) -> None:
        self._to_suit(suit, max)

    def _to_lowest(self, suit: Suit) -> None:
        self._to_suit(suit, max if self._moves_at_once else min)

    def _to_suit(self, suit: Suit, pick: Callable[[Sequence[Card]], Card]) -> None:
        if held := of_suit(self.table.view.hand, suit):
            self._go_to(pick(self._preferred(held)))
        else:
            words = self.table.words
            self._refuse(words.announce("hand-void", suit=words.suit(suit)))

    def _duck(self) -> None:
        """Jumps to the most dangerous card that loses the trick: the queen, or the highest."""
        view, words = self.table.view, self.table.words
        is_to_play = bool(view.legal_cards) or is_yet_to_follow(view)
        if is_to_play and len(allowed := playable_cards(view)) == 1:
            self._go_to(allowed[0])  # A forced card is the best duck that there is.
            return
        if not is_yet_to_follow(view):
            self._refuse(words.announce("duck-no-trick"))
            return
        best = winning_play(view.trick).card
        if losing_cards := [
            card for card in playable_cards(view) if card.suit is not best.suit or card < best
        ]:
            self._go_to(
                max(losing_cards, key=lambda card: (card == QUEEN_OF_SPADES, card.rank, card))
            )
        else:
            self._refuse(
                words.speech_and_braille(lambda w: w.say("duck-none", card=w.the_card(best)))
            )

    def _ask_rank(self) -> None:
        table = self.table
        if held := {card.rank for card in table.view.hand}:
            # By way of the table's handlers, so that a lesson notices the card reached.
            table.context.open(RankPrompt(table.context, held, table.handlers()["to-rank"]))
        else:
            table.answer(answers.hand)

    def _to_rank(self, rank: int) -> None:
        table = self.table
        cards = self._preferred(table.words.ordered(c for c in table.view.hand if c.rank == rank))
        at = cards.index(table.cursor_card) + 1 if table.cursor_card in cards else 0
        self._go_to(cards[at % len(cards)], is_unambiguous=len(cards) == 1)

    def _preferred(self, held: Sequence[Card]) -> Sequence[Card]:
        """Returns the cards that are playable and unmarked, or all of them if none is."""
        open_to_choice = set(playable_cards(self.table.view)) - self.table.hand.marks
        return [card for card in held if card in open_to_choice] or held

    def _go_to(self, card: Card, *, is_unambiguous: bool = True) -> None:
        """Moves the cursor. One-key moves also play the card, if the key could mean no other."""
        table, view = self.table, self.table.view
        # As with Enter, a key that came before the turn was heard makes no move.
        moves = self._moves_at_once and is_unambiguous and not table.guard.announcement_to_repeat()
        table.guard.disarm()
        table.hand.cursor = card
        announcement = card_selection.cursor_card(table.words, view, card, table.hand.marks)
        if (
            not (moves and table.can_move and card in playable_cards(view))
            or card in table.hand.marks
        ):
            table.context.speaker.say(announcement)
        elif why := table.objection():
            named = Announcement(
                with_full_stop(announcement.speech), with_full_stop(announcement.braille_text)
            )
            table.context.speaker.say(replace(join_announcements(named, why), cue=why.cue))
        else:
            self._unsaid = card
            table.handlers()["mark" if view.must_pass else "play"]()
            self._unsaid = None

    def _refuse(self, why: Announcement) -> None:
        """Says why there is no jump, and then the card that is still under the cursor."""
        table, card = self.table, self.table.cursor_card
        if card:
            why = join_announcements(
                why, card_selection.cursor_card(table.words, table.view, card, table.hand.marks)
            )
        table.context.speaker.say(replace(why, cue=Cue.REFUSAL))


@dataclass(eq=False, repr=False)
class RankPrompt(Screen):
    """Waits for the key of a rank.

    It stays open after a wrong key, since at the table the next digit would jump to a suit.
    """

    context: Context
    held: set[int]
    go_to: Callable[[int], None]

    def command_for(self, key: str, keys: KeyMap) -> None:
        """Binds no key, so that all reach `press`.

        Setting `takes_raw_keys` would make this a text field, where answers do not interrupt news.
        """

    def where_am_i(self) -> Announcement:
        return self.context.preferences.words().announce("rank-prompt")

    def press(self, key: str) -> None:
        context = self.context
        localised_keys = {
            rank_letter(context.language, Card(Suit.CLUBS, rank)).lower(): rank
            for rank in (JACK, QUEEN, KING, ACE)
        }
        rank = (_RANK_KEYS | localised_keys).get(key, _NO_RANK)
        if rank in self.held:
            context.stack.pop()
            self.go_to(rank)
        elif key == "1":  # The 0 of "10" must not reach the table, where it is a jump of its own.
            context.say("rank-ten")
        elif len(key) == 1 or key == "f1":
            context.refuse("rank-unknown" if rank == _NO_RANK else "rank-none")
        else:
            context.back()
