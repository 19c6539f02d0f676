"""Words a puzzle's position, and the verdict on the player's answer."""

from collections.abc import Iterator, Sequence

from copas.coach.course import Verdict, suits_to_count
from copas.coach.knowledge import CardKnowledge
from copas.narration import house_rules
from copas.narration.announcement import Announcement, capitalise, join_sentences
from copas.narration.card_names import rank_id
from copas.narration.hand_order import suits_in
from copas.narration.ideas import idea_name, idea_sentence
from copas.narration.words import Words, seats_lowest_first
from copas.rules.cards import QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.scoring import MOON_POINTS, bonus_cards
from copas.rules.view import View
from copas.table.puzzle import REPEAT_INTERVALS

_MOST_LISTED = 6  # Of a suit with more cards out, only the highest is named.


def position(words: Words, view: View, idea: str, *, is_own: bool) -> Announcement:
    """Tells what a player who had sat through the round would know, as far as it matters."""

    def compose(w: Words) -> str:
        rules, task = view.rules, "puzzle-pass" if view.must_pass else "puzzle"
        is_near_end = not rules.rounds and max(view.scores) + MOON_POINTS >= rules.limit
        scores = w.tally(view.scores, seats_lowest_first(view.scores))
        return join_sentences(
            w.say("puzzle-own") if is_own else "",
            w.say(task, trick=len(view.tricks) + 1),
            w.say("puzzle-players", count=rules.players) if rules.players != 4 else "",
            house_rules.differences(w, rules),
            w.say("scores", tally=scores) if any(view.scores) else "",
            w.say("limit-is", limit=w.points(rules.limit), score=rules.limit)
            if is_near_end
            else "",
            *([] if view.must_pass else _round_so_far(w, view, idea)),
        )

    return words.speech_and_braille(compose)


def _round_so_far(words: Words, view: View, idea: str) -> Iterator[str]:
    known = CardKnowledge(view)
    if takers := [seat for seat in seats_lowest_first(view.points)[::-1] if view.points[seat]]:
        yield words.say("round-points", tally=words.tally(view.points, takers))
    elif view.tricks:
        yield words.say("no-points-yet")
    for card in (QUEEN_OF_SPADES, *bonus_cards(view.rules)):
        yield _whereabouts(words, known, card)
    playable = [suit for suit in suits_in(words.order) if of_suit(view.legal_cards, suit)]
    # A void matters in a suit that the others may have to follow on this trick.
    asked = [view.trick[0].card.suit] if view.trick else playable
    for seat in known.yet_to_play:
        if suits := [s for s in asked if (seat, s) in known.voids and known.unseen_in(s)]:
            named = words.language.join([*map(words.suit, suits)])
            yield words.say("void-seat", name=words.name(seat), suits=named)
    counted = suits_to_count(view, idea)
    yield from (_still_out(words, known, s) for s in suits_in(words.order) if s in counted)


def _whereabouts(words: Words, known: CardKnowledge, card: Card) -> str:
    """Tells where a card is, unless the hand or the table will, or the round has just begun."""
    named = words.the_card(card)
    if card in known.passed:
        return words.say("puzzle-passed", name=words.name(known.receiver), card=named)
    if card in known.view.hand or card in known.on_table or not known.view.tricks:
        return ""
    message = "card-is-out" if card in known.unseen else "puzzle-card-gone"
    return capitalise(words.say(message, card=named, rank=rank_id(card)))


def _still_out(words: Words, known: CardKnowledge, suit: Suit) -> str:
    if not (cards := known.unseen_in(suit)):
        return capitalise(words.say("unseen-none", suit=words.suit(suit)))
    values: dict[str, str | int] = {"suit": words.suit(suit), "count": len(cards)}
    if len(cards) > _MOST_LISTED:
        return capitalise(words.say("puzzle-many-out", top=words.rank(cards[-1]), **values))
    ranks = ", ".join(map(words.rank, words.ordered(cards)))
    return capitalise(words.say("unseen-suit", ranks=ranks, **values))


def explanation(
    words: Words, verdict: Verdict, played: Sequence[Card], taught: str | None
) -> Announcement:
    """Explains the verdict. The idea is named unless it is the one that is being `taught`.

    `played` is the card of the real game, if the puzzle comes from one.
    """

    def compose(w: Words) -> str:
        idea, best = verdict.idea, w.the_card(verdict.best)
        other = "puzzle-as-good" if verdict.is_right else "puzzle-better"
        is_named = idea and idea.name != taught
        return join_sentences(
            w.say(other, card=best) if verdict.best != verdict.answer else "",
            capitalise(idea_sentence(w, idea)) if idea else "",
            w.say("puzzle-idea", title=idea_name(w, idea.name)) if idea and is_named else "",
            w.say("puzzle-was", card=w.the_cards(played)) if played and verdict.is_right else "",
        )

    return words.speech_and_braille(compose)


def next_due(words: Words, right_in_a_row: int) -> Announcement:
    """Tells when the puzzle comes back, or that it is solved for good."""
    if right_in_a_row == len(REPEAT_INTERVALS):
        return words.announce("puzzle-solved")
    return words.announce("puzzle-comes-back", count=REPEAT_INTERVALS[right_in_a_row])
