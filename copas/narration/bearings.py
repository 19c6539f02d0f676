"""Where things stand, for a player who has just come to the table, or back to it."""

from collections.abc import Collection

from copas.narration import answers, endings, handling, news
from copas.narration.announcement import Announcement, capitalised, joined, sentences
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def what_to_do(words: Words, view: View, marks: Collection[Card], waiting: str) -> Announcement:
    if view.over:
        return joined(words.announce("game-is-over"), words.announce("after-game"))
    if view.must_pass:
        is_ready = len(marks) == CARDS_PASSED
        return handling.marks_so_far(words, view, marks) if is_ready else words.announce("now-pass")
    if not view.legal_cards:
        return joined(Announcement(waiting), words.announce("now-wait"))
    task = words.announce("now-lead")
    if view.trick:
        led = view.trick[0].card.suit
        message = "now-follow" if view.legal_cards[0].suit is led else "now-discard"
        task = words.announce(message, suit=words.suit(led))
    return joined(task, words.announce("now-keys"))


def bearings(
    words: Words, view: View, cursor: Card | None, marks: Collection[Card], waiting: str
) -> Announcement:
    if view.over:
        return joined(endings.game_over(words, view), words.announce("after-game"))
    if view.must_pass:
        parts = [handling.marks_so_far(words, view, marks)]
        if len(marks) < CARDS_PASSED:
            parts.insert(0, words.both(lambda w: capitalised(news.pass_instruction(w, view))))
    else:
        parts = [answers.table(words, view)] if view.trick else []
        parts.append(Announcement(waiting))
    card = handling.cursor_card(words, view, cursor, marks) if cursor else None
    speech = sentences(*(part.speech for part in parts), card.speech if card else "")
    if cursor and not view.trick:
        label = handling.cursor_label(words, view, cursor, marks)
        return Announcement(speech, sentences(label, joined(*parts).shown))
    return Announcement(speech, (card or joined(*parts)).shown)
