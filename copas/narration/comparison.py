"""Words the comparison of the player's rounds with the expert's play of the same deals."""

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
    """Tells the first different move, and each trick that differs. Both views are final."""
    spectator_words, first = (
        _words_with_expert_seated(words, own),
        words.speech_and_braille(lambda w: _first_difference(w, own, expert)),
    )
    lines = [first] if first.speech else []
    for number, (mine, trick) in enumerate(zip(own.tricks, expert.tricks, strict=True), start=1):
        if mine != trick:
            speech = join_sentences(
                words.say("replay-trick", trick=number),
                *map(spectator_words.play, trick.plays),
                game_events.trick_result(spectator_words, own, "trick-was-taken", trick),
            )
            points = points_in(own.rules, trick.cards)
            lines.append(
                Announcement(speech, braille.trick(spectator_words, trick, points, f"{number}."))
            )
    return lines


def _first_difference(words: Words, own: View, expert: View) -> str:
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


def _words_with_expert_seated(words: Words, view: View) -> Words:
    """Returns a spectator's words, in which the player's seat is named as the expert."""
    expert = make_distinct(words.say("the-expert"), words.others)
    names = [
        expert if each == view.seat else words.name(each) for each in range(view.rules.players)
    ]
    return replace(words, seat=spectator_seat(view.rules), others=names)
