"""Words the result of a round and of a game."""

from collections.abc import Sequence

from copas.narration import braille
from copas.narration.announcement import Announcement, capitalise, join_sentences, with_full_stop
from copas.narration.words import Words, seats_lowest_first
from copas.rules.events import RoundScored
from copas.rules.scoring import (
    leaders,
    lowest_seats,
    reaches_limit,
    scores_before,
    winners_at_limit,
)
from copas.rules.view import View, is_spectator


def round_scored(words: Words, view: View, event: RoundScored) -> Announcement:
    mine = None if is_spectator(view) else event.points[view.seat]
    order = seats_lowest_first(event.scores)
    points = ""
    if event.points != event.scores and not words.brief:
        points = words.say(
            "round-points", tally=words.tally(event.points, seats_lowest_first(event.points))
        )
    standing = ""
    if not reaches_limit(view.rules, event.scores):
        standing = _who_leads(words, event)
    elif _is_play_off(view, event):
        standing = words.say("play-off")
    speech = join_sentences(
        moon_or_sun(words, event),
        words.say("round-over"),
        "" if mine is None else _own_points(words, mine),
        points,
        words.say("scores", tally=words.tally(event.scores, order)),
        standing,
    )
    # The scores start with the leader's, so the display needs no words for that.
    short, cost = words.braille, "" if mine is None else f"{mine:+};"
    labels = [join_sentences(moon_or_sun(short, event), cost)]
    line = braille.tally(words, event.scores, order, labels)
    play_off = short.say("play-off") if _is_play_off(view, event) else ""
    return Announcement(speech, join_sentences(line, play_off))


def terse_round_result(words: Words, view: View, event: RoundScored) -> str:
    """Tells the listener's score and the best opponent's. A spectator hears every score."""
    seats = seats_lowest_first(event.scores)
    if not is_spectator(view):
        rival = next(seat for seat in seats if seat != view.seat)
        seats = [seat for seat in seats if seat in (view.seat, rival)]
    return join_sentences(
        moon_or_sun(words, event),
        "" if is_spectator(view) else _own_points(words, event.points[view.seat]),
        with_full_stop(capitalise(words.tally(event.scores, seats))),
        words.say("play-off") if _is_play_off(view, event) else "",
    )


def missed_round(words: Words, number: int, event: RoundScored) -> Announcement:
    """Tells what each player took in a round that ended while the listener was away."""
    order = seats_lowest_first(event.points)
    points = words.say("missed-round", round=number, tally=words.tally(event.points, order))
    label = words.say("braille-sheet-round", round=number)
    line = braille.tally(words, event.points, order, [label])
    return Announcement(
        join_sentences(points, moon_or_sun(words, event)),
        join_sentences(line, moon_or_sun(words.braille, event)),
    )


def _own_points(words: Words, points: int) -> str:
    kind = "cost" if points > 0 else "gain" if points else "clean"
    return words.say("round-cost", kind=kind, points=words.points(abs(points)), number=abs(points))


def _is_play_off(view: View, event: RoundScored) -> bool:
    rules = view.rules
    return reaches_limit(rules, event.scores) and not winners_at_limit(rules, event.scores)


def moon_or_sun(words: Words, event: RoundScored) -> str:
    """Tells who shot the moon or the sun, or returns "" if nobody did."""
    if event.shooter is None:
        return ""
    return words.say_about(event.shooter, "shot-sun" if event.sun else "shot-moon")


def game_over(words: Words, view: View) -> Announcement:
    return words.speech_and_braille(lambda w: game_result(w, view))


def game_summary(words: Words, rounds: Sequence[RoundScored]) -> Announcement:
    """Tells how the game was won, its last moon, and the listener's worst round."""
    return words.speech_and_braille(
        lambda w: join_sentences(
            _how_won(w, rounds), _last_moon(w, rounds), _own_worst_round(w, rounds)
        )
    )


def _who_leads(words: Words, event: RoundScored) -> str:
    if not (ahead := leaders(event.scores)):
        return words.say("lead-level")
    if len(ahead) > 1:
        names = words.language.join([words.name(seat) for seat in ahead])
        return capitalise(words.say("lead-shared", names=names))
    is_new = ahead[0] not in leaders(scores_before(event))
    return words.say_about(ahead[0], "lead-taken" if is_new else "lead-kept")


def _how_won(words: Words, rounds: Sequence[RoundScored]) -> str:
    winner, *others = lowest_seats(rounds[-1].scores)
    count = len(rounds)
    if others or count == 1:
        return words.say("story-length", count=count)
    behind = [n for n, each in enumerate(rounds, 1) if winner not in lowest_seats(each.scores)]
    since = max(behind, default=0) + 1
    when = "first" if since == 1 else "last" if since == count else "later"
    return words.say_about(winner, "story-lead", when=when, round=since, count=count)


def _last_moon(words: Words, rounds: Sequence[RoundScored]) -> str:
    for number, each in reversed(list(enumerate(rounds, 1))):
        if each.shooter is not None:
            return words.say_about(
                each.shooter, "story-sun" if each.sun else "story-moon", round=number
            )
    return ""


def _own_worst_round(words: Words, rounds: Sequence[RoundScored]) -> str:
    mine = [each.points[words.seat] for each in rounds]
    if len(mine) == 1:
        return ""
    if max(mine) <= 0:
        return words.say("story-spotless")
    worst, clean = mine.index(max(mine)) + 1, sum(points <= 0 for points in mine)
    return words.say("story-worst", round=worst, points=words.points(max(mine)), clean=clean)


def who_won(words: Words, view: View) -> str:
    won = view.seat in view.winners
    others = [words.name(seat) for seat in view.winners if seat != view.seat]
    return words.say(
        "you-win" if won else "they-win",
        names=words.language.join(others),
        count=len(others),
        points=words.points(min(view.scores)),
        score=min(view.scores),
    )


def game_result(words: Words, view: View) -> str:
    result = who_won(words, view)
    if view.seat in view.winners or is_spectator(view):
        return result
    mine = view.scores[view.seat]
    place, sharing = 1 + sorted(view.scores).index(mine), view.scores.count(mine)
    standing = words.say(
        "your-place", place=place, sharing=sharing, points=words.points(mine), score=mine
    )
    return join_sentences(result, standing)
