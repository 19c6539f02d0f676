"""What is said when the player asks about the table."""

from collections.abc import Collection

from copas.narration import braille, news
from copas.narration.announcement import Announcement, capitalised, sentences
from copas.narration.words import Words, lowest_first, rank_id
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card
from copas.rules.events import RoundScored
from copas.rules.scoring import is_settled
from copas.rules.view import View, next_to_play


def table(words: Words, view: View) -> Announcement:
    if not view.trick:
        return Announcement(words.say("table-empty"))
    return Announcement(sentences(*map(words.play, view.trick)), braille.table(words, view))


def table_card(words: Words, view: View, index: int) -> Announcement:
    if not view.trick:
        return table(words, view)
    if index >= len(view.trick):
        return Announcement(words.say("table-only", count=len(view.trick)))
    play = view.trick[index]
    return Announcement(words.play(play), braille.plays(words, [play]))


def scores(words: Words, view: View) -> Announcement:
    order = lowest_first(view.scores)
    speech = words.say("scores", tally=words.tally(view.scores, order))
    return Announcement(speech, braille.tally(words, view.scores, order))


def turn(words: Words, view: View) -> Announcement:
    if view.over:
        return Announcement(words.say("game-is-over"))
    if view.yet_to_pass:
        names = words.language.join([words.name(seat) for seat in view.yet_to_pass])
        return Announcement(words.say("yet-to-pass", names=names, count=len(view.yet_to_pass)))
    if len(view.trick) == view.rules.players:
        return Announcement(words.say("trick-complete"))
    seat = next_to_play(view)
    if seat is None:
        return Announcement(words.say("round-over" if view.tricks else "about-to-start"))
    is_coming = seat == view.seat and view.turn is None
    if view.turn == view.seat and not view.trick:
        return Announcement(words.say("it-is-your-lead"))
    return Announcement(words.say("you-are-next") if is_coming else words.about(seat, "whose-turn"))


def resumed(words: Words, view: View, where: Announcement) -> Announcement:
    """Where things stand, for a player who has been away."""
    opening = words.say("resumed", round=view.round_number, names=words.language.join(words.others))
    standing = scores(words, view).speech if any(view.scores) else ""
    speech = sentences(
        opening, standing, hand(words, view).speech if view.hand else "", where.speech
    )
    return Announcement(speech, sentences(where.braille or where.speech, opening, standing))


def hand(words: Words, view: View) -> Announcement:
    if not view.hand:
        return Announcement(words.say("hand-empty"))
    return Announcement(words.hand(view.hand), braille.hand(words, view.hand))


def last_trick(words: Words, view: View) -> Announcement:
    trick = view.last_trick
    if trick is None:
        return Announcement(words.say("no-trick-yet"))
    earlier = "" if view.tricks else words.say("from-last-round")
    result = news.trick_result(words, view, "trick-was-taken", trick)
    taker = words.about(trick.winner, "braille-trick-was-taken")
    return Announcement(
        sentences(earlier, result, *map(words.play, trick.plays)),
        braille.plays(words, trick.plays, before=taker),
    )


def points(words: Words, view: View, last_round: RoundScored | None) -> Announcement:
    taken, message, before = view.points, "round-points", ""
    if last_round and (view.over or not view.tricks):
        taken, message = last_round.points, "last-round-points"
        before = words.say("braille-last-round")
    elif not any(taken):
        return Announcement(words.say("no-points-yet"))
    order = lowest_first([-points for points in taken])
    speech = words.say(message, tally=words.tally(taken, order))
    return Announcement(speech, braille.tally(words, taken, order, before))


def round_so_far(words: Words, view: View, marks: Collection[Card]) -> Announcement:
    rules, limit = view.rules, words.say("limit-is", limit=words.points(view.rules.limit))
    if view.yet_to_pass:
        marked = words.say("marks-are", cards=words.cards(sorted(marks))) if marks else ""
        where = words.say("round-started", round=view.round_number)
        return Announcement(sentences(where, the_pass(words, view), marked, limit))
    number, trick = view.round_number, min(len(view.tricks) + 1, rules.hand_size)
    can_skip = view.hand and is_settled(rules, view.tricks)
    rest = sentences(
        _whereabouts(words, view, QUEEN_OF_SPADES),
        _whereabouts(words, view, JACK_OF_DIAMONDS) if rules.jack_of_diamonds else "",
        words.say("skip-offer") if can_skip else "",
        the_pass(words, view),
        limit,
    )
    hearts = words.say("hearts-are-broken" if view.hearts_broken else "hearts-are-whole")
    where, line = (
        words.say(message, round=number, trick=trick, of=rules.hand_size)
        for message in ("round-trick", "braille-round-trick")
    )
    return Announcement(sentences(where, hearts, rest), sentences(line, hearts, rest))


def the_pass(words: Words, view: View) -> str:
    if not view.gave:
        return news.pass_instruction(words, view)
    gave = words.say(
        "you-gave-earlier",
        name=words.name(view.seat + view.pass_offset),
        direction=words.direction(view.pass_offset),
        cards=words.cards(view.gave),
    )
    giver = words.name(view.seat - view.pass_offset)
    got = words.say("you-got-earlier", name=giver, cards=words.cards(view.got)) if view.got else ""
    return sentences(gave, got)


def _whereabouts(words: Words, view: View, card: Card) -> str:
    named = {"card": words.the_card(card), "rank": rank_id(card)}
    for trick in view.tricks:
        if card in trick.cards:
            return words.about(trick.winner, "card-was-taken", **named)
    if card in view.hand:
        return words.say("card-is-yours", **named)
    on_table = any(play.card == card for play in view.trick)
    return capitalised(words.say("card-is-on-table" if on_table else "card-is-out", **named))
