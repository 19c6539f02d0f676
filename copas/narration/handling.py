"""What is said as the player walks the hand, marks cards and tries to play one."""

from collections.abc import Collection
from dataclasses import replace

from copas.narration import braille
from copas.narration.announcement import Announcement, Cue, capitalised, sentences
from copas.narration.words import Words, rank_id
from copas.rules.cards import Card, of_suit
from copas.rules.errors import Reason
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def cursor_card(words: Words, view: View, card: Card, marks: Collection[Card]) -> Announcement:
    speech, line = words.card(card), braille.card(words, card)
    if card in marks:
        speech = words.say("marked", card=speech, rank=rank_id(card))
        line = words.say("braille-marked", card=line)
    elif view.turn == view.seat and card not in view.legal_cards:
        speech = words.say("barred", card=speech)
        line = words.say("braille-barred", card=line)
    if view.trick:
        line = braille.table(words, view, before=f"{line};")
    return Announcement(capitalised(speech), line)


def with_suit(words: Words, view: View, card: Card, told: Announcement) -> Announcement:
    count = len(of_suit(view.hand, card.suit))
    heading = capitalised(words.say("suit-count", suit=words.suit(card.suit), count=count))
    return replace(told, speech=sentences(heading, told.speech))


def at_edge(words: Words, edge: str, told: Announcement) -> Announcement:
    return Announcement(
        words.say(edge, card=told.speech), words.say("braille-edge", line=told.braille), Cue.EDGE
    )


def mark_changed(words: Words, view: View, card: Card, marks: Collection[Card]) -> Announcement:
    state = "marked" if card in marks else "unmarked"
    speech = capitalised(words.say(state, card=words.card(card), rank=rank_id(card)))
    line = words.say(f"braille-{state}", card=braille.card(words, card))
    progress = marks_so_far(words, view, marks)
    return Announcement(
        f"{speech}. {progress.speech}",
        f"{line}; {progress.braille}",
        Cue.MARK if card in marks else Cue.UNMARK,
    )


def marks_so_far(words: Words, view: View, marks: Collection[Card]) -> Announcement:
    line = sentences(f"{len(marks)}/{CARDS_PASSED}", braille.cards(words, sorted(marks)))
    if len(marks) < CARDS_PASSED:
        return Announcement(words.say("marks-to-go", count=CARDS_PASSED - len(marks)), line)
    name = words.name(view.seat + view.pass_offset)
    speech = words.say("ready-to-pass", name=name, cards=words.cards(sorted(marks)))
    return Announcement(speech, sentences(line, words.say("braille-ready-to-pass")))


def why_barred(words: Words, view: View, reason: Reason) -> Announcement:
    led = words.suit(view.trick[0].card.suit) if view.trick else ""
    opening = words.the_card(view.rules.opening_card)
    return refusal(words.say(f"refused-{reason}", suit=led, card=opening))


def refusal(speech: str) -> Announcement:
    return Announcement(speech, cue=Cue.REFUSAL)
