"""The player's rounds beside the expert's, on the same deals."""

from collections.abc import Sequence
from dataclasses import replace

from copas.narration import braille, game_events
from copas.narration.announcement import Announcement, join_sentences
from copas.narration.words import Words
from copas.rules.scoring import points_in
from copas.rules.view import View, spectator_seat
from copas.table.names import make_distinct


def totals(words: Words, own: Sequence[int], expert: Sequence[int]) -> str:
    lead = sum(expert) - sum(own)
    return words.say(
        "compared-totals",
        points=words.points(sum(own)),
        yours=words.number(sum(own)),
        expert=words.number(sum(expert)),
        side="ahead" if lead > 0 else "behind" if lead else "level",
    )


def round_line(words: Words, number: int, own: int, expert: int) -> str:
    return words.say(
        "compared-round", round=number, yours=words.number(own), expert=words.number(expert)
    )


def differences(words: Words, own: View, expert: View) -> list[Announcement]:
    """Where the two ways parted, and the tricks that differ. The views are of the round's end."""
    onlooker, parting = (
        _onlooker(words, own),
        words.speech_and_braille(lambda w: _parting(w, own, expert)),
    )
    lines = [parting] if parting.speech else []
    for number, (mine, trick) in enumerate(zip(own.tricks, expert.tricks, strict=True), start=1):
        if mine != trick:
            speech = join_sentences(
                words.say("replay-trick", trick=number),
                *map(onlooker.play, trick.plays),
                game_events.trick_result(onlooker, own, "trick-was-taken", trick),
            )
            points = points_in(own.rules, trick.cards)
            lines.append(Announcement(speech, braille.trick(onlooker, trick, points, f"{number}.")))
    return lines


def _parting(words: Words, own: View, expert: View) -> str:
    if own.gave != expert.gave:
        theirs, yours = set(expert.gave) - set(own.gave), set(own.gave) - set(expert.gave)
        return words.say(
            "compared-pass", cards=words.the_cards(theirs), yours=words.the_cards(yours)
        )
    at = next((at for at, play in enumerate(own.plays) if play != expert.plays[at]), None)
    if at is None or own.plays[at].seat != own.seat:
        return ""
    cards = {
        "cards": words.the_card(expert.plays[at].card),
        "yours": words.the_card(own.plays[at].card),
    }
    return words.say("compared-card", trick=at // own.rules.players + 1, **cards)


def _onlooker(words: Words, view: View) -> Words:
    """For whom the player's seat is the expert's."""
    expert = make_distinct(words.say("the-expert"), words.others)
    names = [
        expert if each == view.seat else words.name(each) for each in range(view.rules.players)
    ]
    return replace(words, seat=spectator_seat(view.rules), others=names)
