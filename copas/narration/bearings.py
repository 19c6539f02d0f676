"""Where things stand, for a player who has just come to the table, or back to it."""

from collections.abc import Collection

from copas.narration import answers, handling, news
from copas.narration.announcement import Announcement, sentences
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def bearings(
    words: Words, view: View, cursor: Card | None, marks: Collection[Card], waiting: str
) -> Announcement:
    if view.over:
        return Announcement(news.game_over(words, view).speech)
    if view.must_pass:
        so_far = handling.marks_so_far(words, view, marks)
        instruction = "" if len(marks) == CARDS_PASSED else news.pass_instruction(words, view)
        parts = [Announcement(sentences(instruction, so_far.speech), so_far.braille)]
    else:
        parts = [answers.table(words, view)] if view.trick else []
        parts.append(Announcement(waiting))
    card = handling.cursor_card(words, view, cursor, marks) if cursor else None
    speech = sentences(*(part.speech for part in parts), card.speech if card else "")
    if card and not view.trick:
        return Announcement(speech, f"{card.braille}; {parts[0].braille or parts[0].speech}")
    return Announcement(speech, (card or parts[0]).braille)
