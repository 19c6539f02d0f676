"""Words the guided game's advice before a move, and its remark on a move that missed an idea."""

from copas.coach.guidance import Guidance, Miss
from copas.narration.announcement import capitalise, join_sentences
from copas.narration.ideas import idea_name, idea_sentence
from copas.narration.words import Words
from copas.rules.card_count import CardCount
from copas.rules.cards import Move


def advice(words: Words, guidance: Guidance) -> str:
    """Names the hint's move, and gives its idea's sentence."""
    why = capitalise(idea_sentence(words, idea)) if (idea := guidance.hint.idea) else ""
    return join_sentences(move_to_make(words, guidance), why)


def move_to_make(words: Words, guidance: Guidance) -> str:
    message = "guide-pass" if guidance.view.must_pass else "guide-card"
    return words.say(message, cards=words.the_cards(guidance.hint.move))


def reminder(words: Words, idea: str) -> str:
    """Names only the idea, and leaves the card for the player to find."""
    return words.say("guide-reminder", idea=idea_name(words, idea))


def praise(words: Words, idea: str) -> str:
    """Approves a move. Given an idea, it names it, for a later reminder to call to mind."""
    if not idea:
        return words.say("guide-right")
    return words.say("guide-right-idea", idea=idea_name(words, idea))


def missed(words: Words, guidance: Guidance, miss: Miss, *, with_undo: bool) -> str:
    message = "guide-missed-pass" if guidance.view.must_pass else "guide-missed-card"
    return join_sentences(
        words.say(message, cards=words.the_cards(guidance.hint.move)),
        words.say("slip-idea", idea=idea_name(words, miss.idea)) if miss.idea else "",
        words.say("guide-undo") if with_undo else "",
    )


def costly_trick(words: Words, guidance: Guidance | None, move: Move) -> str:
    """Says whether the player's card was to blame. Where that is unclear, a review will tell."""
    if not (guidance and guidance.is_right(move)):
        return words.say("guide-review")
    points_came_later = not CardCount(guidance.view).trick_penalty
    is_luck = points_came_later and guidance.hint.worse
    return words.say("guide-bad-luck" if is_luck else "guide-no-better")
