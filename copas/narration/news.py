"""What is said when something happens. Each function gets the view after the event."""

from dataclasses import replace

from copas.narration import braille, handling
from copas.narration.announcement import Announcement, Cue, capitalised, sentences
from copas.narration.words import Words, lowest_first
from copas.rules import events
from copas.rules.cards import QUEEN_OF_SPADES, Card
from copas.rules.scoring import is_settled, jack_bonus, lowest_seats, penalties, points_in
from copas.rules.tricks import Play, Trick
from copas.rules.view import View

WIDEST_PAN = 0.85  # Short of one ear alone, which tires in headphones.
_FEWEST_TRICKS_WORTH_SKIPPING = 2


def is_silent(event: events.Event, seat: int) -> bool:
    """Whether an event needs no announcement of its own."""
    if isinstance(event, events.TurnStarted):
        return event.seat != seat
    return isinstance(event, events.HandDealt | events.PassChosen)


def announcement(
    words: Words, event: events.Event, view: View, cursor: Card | None
) -> Announcement:
    match event:
        case events.RoundStarted():
            return _round_started(words, view, cursor)
        case events.CardsPassed(cards=cards):
            return _exchange(words, "you-gave", view.seat + view.pass_offset, cards, Cue.PASS)
        case events.CardsReceived(cards=cards):
            return _exchange(words, "you-got", view.seat - view.pass_offset, cards, Cue.CARD)
        case events.TurnStarted() if cursor:
            return _your_turn(words, view, cursor)
        case events.CardPlayed(seat, card):
            return _card_played(words, view, Play(seat, card))
        case events.HeartsBroken():
            broken = words.braille.say("hearts-broken")
            line = words.fitting([braille.table(words, view, broken), broken])
            return Announcement(words.say("hearts-broken"), line, Cue.HEARTS_BROKEN)
        case events.TrickTaken():
            return _trick_taken(words, view, event)
        case events.RoundScored():
            return _round_scored(words, view, event)
        case events.GameOver():
            return game_over(words, view)
    raise TypeError(f"nothing to say of {event!r}")


def _your_turn(words: Words, view: View, cursor: Card) -> Announcement:
    card = capitalised(words.card(cursor))
    speech = words.say("your-turn" if view.trick else "your-lead", card=card)
    line = handling.cursor_line(words, view, cursor)
    if not view.trick:
        line = words.fitting([words.say("braille-your-lead", line=line), line])
    return Announcement(speech, line, Cue.YOUR_TURN)


def game_over(words: Words, view: View) -> Announcement:
    speech = sentences(game_result(words, view), words.say("after-game"))
    cue = Cue.WIN if view.seat in view.winners else Cue.LOSE
    return Announcement(speech, game_result(words.braille, view), cue)


def game_result(words: Words, view: View) -> str:
    won, mine = view.seat in view.winners, view.scores[view.seat]
    others = [words.name(seat) for seat in view.winners if seat != view.seat]
    result = words.say(
        "you-win" if won else "they-win",
        names=words.language.join(others),
        count=len(others),
        points=words.points(min(view.scores)),
        score=min(view.scores),
    )
    if won:
        return result
    place, sharing = 1 + sorted(view.scores).index(mine), view.scores.count(mine)
    standing = words.say(
        "your-place", place=place, sharing=sharing, points=words.points(mine), score=mine
    )
    return sentences(result, standing)


def pass_instruction(words: Words, view: View) -> str:
    if not view.pass_offset:
        return words.say("no-pass")
    name = words.name(view.seat + view.pass_offset)
    return words.say("pass-to", name=name, direction=words.direction(view.pass_offset))


def pan(words: Words, seat: int) -> float:
    """The others sit in an arc from the listener's left to their right."""
    if not (offset := words.offset(seat)):
        return 0.0
    return WIDEST_PAN * (2 * (offset - 1) / (len(words.others) - 1) - 1)


def _round_started(words: Words, view: View, cursor: Card | None) -> Announcement:
    first = view.round_number == 1
    opening = prompt = ""
    if first:
        names = words.language.join(words.others)
        opening = words.say("game-started", limit=words.points(view.rules.limit), names=names)
    if cursor:
        message = "choose-pass-first" if first else "choose-pass"
        prompt = words.say(message, card=words.card(cursor))
    speech = sentences(
        opening,
        words.say("round-started", round=view.round_number),
        pass_instruction(words, view),
        words.say("dealt", hand=words.hand(view.hand)),
        prompt,
    )
    short = words.braille
    line = sentences(
        f"{short.card(cursor)};" if cursor else "",
        short.say("braille-round", round=view.round_number, passing=pass_instruction(short, view)),
        short.hand(view.hand),
    )
    return Announcement(speech, line, Cue.SHUFFLE)


def _exchange(
    words: Words, message: str, seat: int, cards: tuple[Card, ...], cue: Cue
) -> Announcement:
    told = words.both(lambda w: w.say(message, name=w.name(seat), cards=w.cards(cards)), cue)
    return replace(told, pan=pan(words, seat))


def _card_played(words: Words, view: View, play: Play) -> Announcement:
    cue = Cue.CARD
    if play.card == QUEEN_OF_SPADES:
        cue = Cue.QUEEN
    elif jack_bonus(view.rules, [play.card]):
        cue = Cue.JACK
    follows = len(view.trick) > 1 and play.card.suit is view.trick[0].card.suit
    speech = words.play(play, with_suit=not (words.brief and follows and cue is Cue.CARD))
    return Announcement(speech, braille.latest_play(words, view), cue, pan(words, play.seat))


def trick_result(words: Words, view: View, message: str, trick: Trick) -> str:
    jack, points = jack_bonus(view.rules, trick.cards), points_in(view.rules, trick.cards)
    return words.about(
        trick.winner,
        message,
        kind="jack" if jack else "points" if points else "clean",
        points=words.points(points),
        number=words.number(points),
        count=penalties(trick.cards),
    )


def _trick_taken(words: Words, view: View, event: events.TrickTaken) -> Announcement:
    trick = event.trick
    cue = Cue.TRICK_POINTS_YOURS if trick.winner == view.seat else Cue.TRICK_POINTS_OTHER
    if not (penalties(trick.cards) or event.points):
        cue = Cue.TRICK_CLEAN
    speech = trick_result(words, view, "trick-taken", trick)
    rules, offer = view.rules, ""
    just_settled = is_settled(rules, view.tricks) and not is_settled(rules, view.tricks[:-1])
    if just_settled and len(view.hand) >= _FEWEST_TRICKS_WORTH_SKIPPING:
        speech = sentences(speech, words.say("skip-offer"))
        offer = words.say("braille-skip-offer")
    line = braille.trick(words, trick, event.points, after=offer)
    return Announcement(speech, line, cue, pan(words, trick.winner))


def feat(words: Words, event: events.RoundScored) -> str:
    if event.shooter is None:
        return ""
    return words.about(event.shooter, "shot-sun" if event.sun else "shot-moon")


def _round_scored(words: Words, view: View, event: events.RoundScored) -> Announcement:
    shot = feat(words, event)
    cue = (Cue.SUN if event.sun else Cue.MOON) if shot else None
    points = ""
    if event.points != event.scores and not words.brief:
        tally = words.tally(event.points, lowest_first(event.points))
        points = words.say("round-points", tally=tally)
    order = lowest_first(event.scores)
    tied = len(lowest_seats(event.scores)) > 1 and max(event.scores) >= view.rules.limit
    play_off = words.say("play-off") if tied and view.rules.play_off_ties else ""
    scores = words.say("scores", tally=words.tally(event.scores, order))
    speech = sentences(shot, words.say("round-over"), points, scores, play_off)
    short = words.braille
    labels = [feat(short, event)] if shot else [words.say("braille-scores"), ""]
    line = braille.tally(words, event.scores, order, labels)
    return Announcement(speech, sentences(line, play_off and short.say("play-off")), cue)
