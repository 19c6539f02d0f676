"""Words what a spectator hears where a player would hear of their own cards."""

from dataclasses import replace

from copas.narration import house_rules
from copas.narration.announcement import Announcement, join_sentences
from copas.narration.words import Words
from copas.rules.view import View


def pass_direction(words: Words, view: View) -> str:
    seated = replace(words, others=words.others[1:])  # Directions count only the players.
    return words.say("everyone-passes", direction=seated.direction(view.pass_offset))


def round_started(words: Words, view: View) -> Announcement:
    def compose(w: Words) -> str:
        names, limit = w.language.join(w.others), w.points(view.rules.limit)
        opening = (
            w.say("watching-game", names=names, limit=limit),
            house_rules.differences(w, view.rules),
        )
        return join_sentences(
            *(opening if view.round_number == 1 else ()),
            w.say("round-started", round=view.round_number),
            pass_direction(w, view) if view.pass_offset else w.language("no-pass"),
        )

    return words.speech_and_braille(compose)
