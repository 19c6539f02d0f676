"""Words a review's mistakes, the player's habits, and a move that is taken back."""

from functools import partial

from copas.coach.analysis import Decision
from copas.coach.habits import Habit
from copas.coach.outlook import LOSS, THEIR_MOON, WIN
from copas.coach.review import Mistake
from copas.narration import answers, braille
from copas.narration.announcement import (
    Announcement,
    capitalise,
    join_announcements,
    join_sentences,
    with_full_stop,
)
from copas.narration.ideas import idea_explanation, idea_name, idea_sentence
from copas.narration.words import Words
from copas.rules.events import RoundScored
from copas.rules.view import View


def move_undone(words: Words, decision: Decision) -> str:
    view, move = decision
    if view.must_pass:
        return words.say("undone-pass")
    return join_sentences(
        words.say("undone-card", card=words.the_card(move[0])), _trick_number(words, view)
    )


def mistake_line(
    words: Words, decision: Decision, mistake: Mistake, scored: RoundScored, *, with_round: bool
) -> str:
    """Words a mistake as an item in the review. A whole game's review also names the round."""
    view, move = decision
    played, better = set(move) - set(mistake.better), set(mistake.better) - set(move)
    # Winning or losing the game has no simple worth in points, so no figure is told.
    cost = 0 if mistake.stake in (WIN.name, LOSS.name) else round(mistake.cost)
    gain = words.say("slip-gain", points=words.points(cost), number=cost)
    values = {"played": words.the_cards(played), "better": words.the_cards(better), "gain": gain}
    return join_sentences(
        words.say("round-started", round=view.round_number) if with_round else "",
        _trick_number(words, view),
        words.say("slip-pass" if view.must_pass else "slip-card", **values),
        missed_idea(words, mistake),
        _moon_remark(words, view, mistake, scored),
    )


def missed_idea(words: Words, mistake: Mistake) -> str:
    return words.say("slip-idea", idea=idea_name(words, mistake.idea.name)) if mistake.idea else ""


def _moon_remark(words: Words, view: View, mistake: Mistake, scored: RoundScored) -> str:
    """Says so if the mistake helped a moon or a sun that another player then shot."""
    shooter, idea = scored.shooter, mistake.idea
    if mistake.stake != THEIR_MOON or shooter is None or shooter == view.seat:
        return ""
    if idea and idea.seat not in (None, shooter):
        return ""
    return words.say(
        "slip-their-sun" if scored.sun else "slip-their-moon", name=words.name(shooter)
    )


def mistake_details(words: Words, decision: Decision, mistake: Mistake) -> list[Announcement]:
    """Returns the lines that explain a mistake: the better move, the position, and the idea."""
    view, idea = decision.view, mistake.idea

    def better(w: Words) -> str:
        message = "slip-better-pass" if view.must_pass else "slip-better"
        stake = w.say("slip-stake", stake=mistake.stake)
        why = idea_sentence(w, idea) if idea and idea.form else stake
        return join_sentences(w.say(message, cards=w.the_cards(mistake.better)), capitalise(why))

    lines = [words.speech_and_braille(better), *_position(words, view)]
    if idea:
        lines.append(words.speech_and_braille(partial(_named_and_explained, name=idea.name)))
    return lines


def _named_and_explained(words: Words, name: str, between: str = "") -> str:
    title = with_full_stop(idea_name(words, name))
    return join_sentences(title, between, idea_explanation(words, name))


def practise_label(words: Words, name: str) -> str:
    return words.say("menu-practise-idea", idea=idea_name(words, name))


def _position(words: Words, view: View) -> list[Announcement]:
    """Tells what a player needs to know to make the decision again."""
    hand = answers.dealt_hand(words, view)
    if view.must_pass:
        return [
            join_announcements(
                words.speech_and_braille(lambda w: answers.pass_summary(w, view)), hand
            )
        ]
    number, table = _trick_number(words, view), words.announce("it-is-your-lead")
    if view.trick:
        table = Announcement(answers.table(words, view).speech, braille.plays(words, view.trick))
    taken = [answers.points(words, view, None)] if view.tricks else []
    return [join_announcements(Announcement(number), table), hand, *taken]


def habit_line(words: Words, habit: Habit, rounds: int) -> str:
    cost = f"{max(habit.cost / rounds, 0.1):.1f}".replace(".", words.say("decimal-mark"))
    figures = words.say("habit-cost", count=habit.mistakes, cost=cost)
    return _named_and_explained(words, habit.idea, figures)


def _trick_number(words: Words, view: View) -> str:
    return "" if view.must_pass else words.say("replay-trick", trick=len(view.tricks) + 1)
