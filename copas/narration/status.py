"""Words the answers to "where am I?" and "what do I do now?" at the table."""

from collections.abc import Collection

from copas.narration import answers, card_selection, game_events, results
from copas.narration.announcement import (
    Announcement,
    capitalise,
    join_announcements,
    join_sentences,
)
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View


def what_to_do(words: Words, view: View, marks: Collection[Card], turn_status: str) -> Announcement:
    """Tells the player's next step and its keys. `turn_status` says whose turn it is."""
    if view.over:
        return join_announcements(words.announce("game-is-over"), words.announce("after-game"))
    if view.must_pass:
        is_ready = len(marks) == CARDS_PASSED
        return (
            card_selection.marks_so_far(words, view, marks)
            if is_ready
            else words.announce("now-pass")
        )
    if not view.legal_cards:
        return join_announcements(Announcement(turn_status), words.announce("now-wait"))
    task = words.announce("now-lead")
    if view.trick:
        led = view.trick[0].card.suit
        message = "now-follow" if view.legal_cards[0].suit is led else "now-discard"
        task = words.announce(message, suit=words.suit(led))
    return join_announcements(task, words.announce("now-keys"))


def status_summary(
    words: Words, view: View, cursor: Card | None, marks: Collection[Card], turn_status: str
) -> Announcement:
    """Tells the pass or the trick, whose turn it is (`turn_status`), and the card at the cursor."""
    if view.over:
        return join_announcements(results.game_over(words, view), words.announce("after-game"))
    if view.must_pass:
        parts = [card_selection.marks_so_far(words, view, marks)]
        if len(marks) < CARDS_PASSED:
            parts.insert(
                0,
                words.speech_and_braille(
                    lambda w: capitalise(game_events.pass_instruction(w, view))
                ),
            )
    else:
        parts = [answers.table(words, view)] if view.trick else []
        parts.append(Announcement(turn_status))
    card = card_selection.cursor_card(words, view, cursor, marks) if cursor else None
    speech = join_sentences(*(part.speech for part in parts), card.speech if card else "")
    line = (card or join_announcements(*parts)).braille_text
    if cursor and not view.trick:
        label = card_selection.cursor_label(words, view, cursor, marks)
        line = join_sentences(label, join_announcements(*parts).braille_text)
    return Announcement(speech, line, describes_focus=card.speech if card else "")
