"""Words the answers to the player's questions about the table."""

from collections.abc import Collection
from dataclasses import replace

from copas.bots.levels import Levels
from copas.narration import braille, game_events
from copas.narration.announcement import (
    Announcement,
    capitalise,
    join_announcements,
    join_sentences,
    with_full_stop,
)
from copas.narration.card_names import rank_id
from copas.narration.matched import matched_opponents
from copas.narration.words import Words, seats_lowest_first
from copas.rules.cards import QUEEN_OF_SPADES, Card
from copas.rules.events import RoundScored
from copas.rules.scoring import bonus_cards, is_settled, points_in
from copas.rules.tricks import winning_play
from copas.rules.view import View, next_to_play


def table(words: Words, view: View) -> Announcement:
    """Tells the cards in the current trick."""
    if not view.trick:
        return words.announce("table-empty")
    return Announcement(join_sentences(*map(words.play, view.trick)), braille.table(words, view))


def trick_status(words: Words, view: View) -> Announcement:
    """Tells the cards in the trick, who is winning it, its points and who is still to play."""
    if not view.trick:
        return table(words, view)
    players, cards = view.rules.players, [play.card for play in view.trick]
    points = points_in(view.rules, cards)
    seats = [(view.trick[0].seat + at) % players for at in range(len(cards), players)]

    def standing(w: Words) -> str:
        ahead, worth = winning_play(view.trick).seat, w.points(points)
        names = w.language.join([w.name(seat) for seat in seats])
        return join_sentences(
            w.say_about(ahead, "trick-ahead", points=worth, number=w.number(points), count=points),
            w.say("trick-to-play", names=names) if seats else "",
        )

    cards_down, more = table(words, view), words.speech_and_braille(standing)
    return join_announcements(
        replace(cards_down, braille=with_full_stop(cards_down.braille_text)), more
    )


def table_card(words: Words, view: View, index: int) -> Announcement:
    """Tells one card of the current trick, counting from the lead."""
    if not view.trick:
        return table(words, view)
    if index >= len(view.trick):
        return words.announce("table-only", count=len(view.trick))
    play = view.trick[index]
    return Announcement(words.play(play), braille.plays(words, [play]))


def scores(words: Words, view: View) -> Announcement:
    order = seats_lowest_first(view.scores)
    speech = words.say("scores", tally=words.tally(view.scores, order))
    return Announcement(speech, braille.tally(words, view.scores, order))


def turn(words: Words, view: View) -> Announcement:
    if view.over:
        return Announcement(words.say("game-is-over"))
    if view.yet_to_pass:
        names = words.language.join([words.name(seat) for seat in view.yet_to_pass])
        return words.announce("yet-to-pass", names=names, count=len(view.yet_to_pass))
    if len(view.trick) == view.rules.players:
        return Announcement(words.say("trick-complete"))
    seat = next_to_play(view)
    if seat is None:
        return Announcement(words.say("round-over" if view.tricks else "about-to-start"))
    is_coming = seat == view.seat and view.turn is None
    if view.turn == view.seat and not view.trick:
        return Announcement(words.say("it-is-your-lead"))
    return Announcement(
        words.say("you-are-next") if is_coming else words.say_about(seat, "whose-turn")
    )


def resume_summary(
    words: Words, view: View, levels: Levels, next_step: Announcement
) -> Announcement:
    """Sums up a game that is being continued. `next_step` says what the player is to do now."""
    opening = words.say("resumed", round=view.round_number, names=words.language.join(words.others))
    standing = scores(words, view) if any(view.scores) else Announcement("")
    matched, cards = matched_opponents(words, levels), hand(words, view).speech if view.hand else ""
    speech = join_sentences(opening, matched.speech, standing.speech, cards, next_step.speech)
    number = words.say("round-started", round=view.round_number)
    return Announcement(
        speech,
        join_sentences(with_full_stop(next_step.braille_text), number, standing.braille_text),
    )


def hand(words: Words, view: View) -> Announcement:
    if not view.hand:
        return Announcement(words.say("hand-empty"))
    return words.speech_and_braille(lambda w: w.hand(view.hand))


def dealt_hand(words: Words, view: View) -> Announcement:
    return words.speech_and_braille(lambda w: w.say("dealt", hand=w.hand(view.hand)))


def last_trick(words: Words, view: View) -> Announcement:
    trick = view.last_trick
    if trick is None:
        return words.announce("no-trick-yet")
    earlier = "" if view.tricks else words.say("from-last-round")
    result = game_events.trick_result(words, view, "trick-was-taken", trick)
    return Announcement(
        join_sentences(earlier, result, *map(words.play, trick.plays)),
        braille.trick(words, trick, points_in(view.rules, trick.cards)),
    )


def points(words: Words, view: View, last_round: RoundScored | None) -> Announcement:
    """Tells the points taken in this round or, until a trick is taken, in the last one."""
    taken, message, label = view.points, "round-points", "braille-points"
    if last_round and (view.over or not view.tricks):
        taken, message = last_round.points, "last-round-points"
        label = "braille-last-round"
    elif not any(taken):
        return words.announce("no-points-yet")
    order = seats_lowest_first([-points for points in taken])
    speech = words.say(message, tally=words.tally(taken, order))
    return Announcement(speech, braille.tally(words, taken, order, [words.say(label)]))


def round_so_far(words: Words, view: View, marks: Collection[Card]) -> Announcement:
    """Tells the state of the round: the trick, hearts, the queen, the pass and the limit."""
    return words.speech_and_braille(lambda w: _round_so_far(w, view, marks))


def _round_so_far(words: Words, view: View, marks: Collection[Card]) -> str:
    rules = view.rules
    limit = words.say("limit-is", limit=words.points(rules.limit), score=rules.limit)
    if rules.rounds:
        limit = words.say("rounds-are", count=rules.rounds)
    if view.yet_to_pass:
        marked = words.say("marks-are", cards=words.cards(sorted(marks))) if marks else ""
        round_name = words.say("round-started", round=view.round_number)
        return join_sentences(round_name, pass_summary(words, view), marked, limit)
    number, trick = view.round_number, min(len(view.tricks) + 1, rules.hand_size)
    can_skip = view.hand and is_settled(rules, view.tricks)
    return join_sentences(
        words.say("round-trick", round=number, trick=trick, of=rules.hand_size),
        words.say("hearts-are-broken" if view.hearts_broken else "hearts-are-whole"),
        _whereabouts(words, view, QUEEN_OF_SPADES),
        *(_whereabouts(words, view, card) for card in bonus_cards(rules)),
        words.say("skip-offer") if can_skip else "",
        pass_summary(words, view),
        limit,
    )


def pass_summary(words: Words, view: View) -> str:
    """Tells the cards that the player gave and got, or where the pass is to go."""
    if not view.gave:
        return capitalise(game_events.pass_instruction(words, view))
    gave = words.say(
        "you-gave-earlier",
        name=words.name(view.seat + view.pass_offset),
        direction=words.direction(view.pass_offset),
        cards=words.cards(view.gave),
    )
    giver = words.name(view.seat - view.pass_offset)
    got = words.say("you-got-earlier", name=giver, cards=words.cards(view.got)) if view.got else ""
    return join_sentences(gave, got)


def _whereabouts(words: Words, view: View, card: Card) -> str:
    named = {"card": words.the_card(card), "rank": rank_id(card)}
    for trick in view.tricks:
        if card in trick.cards:
            return words.say_about(trick.winner, "card-was-taken", **named)
    if card in view.hand:
        return words.say("card-is-yours", **named)
    on_table = any(play.card == card for play in view.trick)
    return capitalise(words.say("card-is-on-table" if on_table else "card-is-out", **named))
