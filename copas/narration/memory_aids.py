"""Words the memory aids: the cards that are still out, and the suits that players lack."""

from collections.abc import Sequence

from copas.coach.knowledge import CardKnowledge
from copas.narration.announcement import Announcement, capitalise, join_sentences
from copas.narration.hand_order import suits_in
from copas.narration.words import Words
from copas.rules.cards import Card, Suit, of_suit
from copas.rules.view import View


def unseen_in_suit(words: Words, view: View, suit: Suit) -> Announcement:
    cards = of_suit(view.unseen, suit)
    if not cards:
        return Announcement(capitalise(words.say("unseen-none", suit=words.suit(suit))))
    ranks = ", ".join(map(words.rank, words.ordered(cards)))
    speech = words.say("unseen-suit", suit=words.suit(suit), count=len(cards), ranks=ranks)
    return Announcement(capitalise(speech), _still_out(words.braille, cards))


def unseen(words: Words, view: View) -> Announcement:
    if not (cards := view.unseen):
        return Announcement(words.say("unseen-nothing"))
    return words.speech_and_braille(lambda w: _still_out(w, cards))


def _still_out(words: Words, cards: Sequence[Card]) -> str:
    return words.say("unseen-all", hand=words.hand(cards))


def voids(words: Words, view: View) -> Announcement:
    """Tells the suits that each opponent is known to lack, and the passed cards still held."""
    return words.speech_and_braille(lambda w: _voids(w, view))


def _voids(words: Words, view: View) -> str:
    known, join = CardKnowledge(view), words.language.join
    if not known.unseen:
        return words.say("unseen-nothing")
    gone = [suit for suit in suits_in(words.order) if not known.unseen_in(suit)]
    parts = []
    for seat in known.others:
        suits = [s for s in suits_in(words.order) if known.is_void(seat, s) and s not in gone]
        if suits and sum(play.seat == seat for play in view.plays) < view.rules.hand_size:
            named = join([*map(words.suit, suits)])
            parts.append(words.say("void-seat", name=words.name(seat), suits=named))
    if gone:
        parts.append(words.say("void-everyone", suits=join([*map(words.suit, gone)])))
    parts = parts or [words.say("void-nobody")]
    if view.gave:
        cards = words.the_cards(known.passed)
        message = "passed-still" if cards else "passed-gone"
        parts.append(words.say(message, name=words.name(known.receiver), cards=cards))
    return join_sentences(*parts)
