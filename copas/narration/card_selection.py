"""Words what the player hears on moving through the hand, marking cards and choosing one."""

from collections.abc import Collection
from dataclasses import replace

from copas.narration import braille
from copas.narration.announcement import Announcement, capitalise, join_sentences
from copas.narration.card_names import rank_id
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.rules.cards import Card, of_suit
from copas.rules.errors import Reason
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def cursor_card(words: Words, view: View, card: Card, marks: Collection[Card]) -> Announcement:
    """Tells the card under the cursor, and whether it is marked or cannot be played."""
    speech = words.card(card)
    if card in marks:
        speech = words.say("marked", card=speech, rank=rank_id(card))
    elif view.turn == view.seat and card not in view.legal_cards:
        speech = words.say("barred", card=speech)
    speech = capitalise(speech)
    return Announcement(speech, cursor_line(words, view, card, marks), describes_focus=speech)


def cursor_line(words: Words, view: View, card: Card, marks: Collection[Card] = ()) -> str:
    """Returns a braille line with the card under the cursor first, and then the table."""
    if not view.trick:
        return cursor_label(words, view, card, marks).removesuffix(";")
    label = cursor_label(words, view, card, marks)
    if view.turn == view.seat:
        return braille.plays(words, view.trick, label)
    return braille.table(words, view, label)


def cursor_label(words: Words, view: View, card: Card, marks: Collection[Card] = ()) -> str:
    """Returns the start of a braille line: the card under the cursor, and its state."""
    short = words.braille
    if card in view.legal_cards:
        return short.say("braille-playable", card=short.card(card))
    if card in marks or view.turn == view.seat:
        return short.say("marked" if card in marks else "barred", card=short.card(card)) + ";"
    return f"{short.card(card)};"


def card_selected(words: Words, card: Card) -> Announcement:
    """Answers the first tap on a card, which a second tap would play."""
    return Announcement(words.say("card-selected", card=words.the_card(card)))


def with_suit_count(
    words: Words, view: View, card: Card, announcement: Announcement
) -> Announcement:
    """Starts the announcement with the card's suit, and how many of that suit are in the hand."""
    count = len(of_suit(view.hand, card.suit))
    heading = capitalise(words.say("suit-count", suit=words.suit(card.suit), count=count))
    return replace(announcement, speech=join_sentences(heading, announcement.speech))


def at_edge(words: Words, edge: str, announcement: Announcement) -> Announcement:
    """Adds that the cursor is at an end of the hand. `edge` is the message that says which."""
    return Announcement(
        words.say(edge, card=announcement.speech),
        words.say("braille-edge", line=announcement.braille),
        Cue.EDGE,
    )


def mark_changed(words: Words, view: View, card: Card, marks: Collection[Card]) -> Announcement:
    state = "marked" if card in marks else "unmarked"
    speech = capitalise(words.say(state, card=words.card(card), rank=rank_id(card)))
    line = words.braille.say(state, card=words.braille.card(card), rank=rank_id(card))
    progress = marks_so_far(words, view, marks)
    return Announcement(
        f"{speech}. {progress.speech}",
        f"{line}; {progress.braille_text}",
        Cue.MARK if card in marks else Cue.UNMARK,
    )


def marks_so_far(words: Words, view: View, marks: Collection[Card]) -> Announcement:
    def compose(w: Words) -> str:
        cards, count = w.cards(sorted(marks)), CARDS_PASSED - len(marks)
        if count:
            return w.say("marks-to-go", count=count, cards=cards)
        return w.say("ready-to-pass", name=w.name(view.seat + view.pass_offset), cards=cards)

    return words.speech_and_braille(compose)


def illegal_card_reason(words: Words, view: View, reason: Reason) -> Announcement:
    led = words.suit(view.trick[0].card.suit) if view.trick else ""
    opening = view.rules.opening_card
    return words.speech_and_braille(
        lambda w: w.say(f"refused-{reason}", suit=led, card=w.the_card(opening)), Cue.REFUSAL
    )
