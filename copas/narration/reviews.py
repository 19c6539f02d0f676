"""Words a review's mistakes, the player's habits, and a move that is taken back."""

from copas.coach.analysis import Decision
from copas.coach.habits import Habit
from copas.coach.outlook import LOSS, MOON, THEIR_MOON, WIN
from copas.coach.plans import WORTH_A_TRY
from copas.coach.reasons import NO_SINGLE_CAUSE, HintReason
from copas.coach.review import Mistake
from copas.narration import answers, braille, reasons
from copas.narration.announcement import Announcement, join_announcements, join_sentences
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


def moon_shot(words: Words, scored: RoundScored) -> str:
    return "" if scored.shooter is None else words.say_about(scored.shooter, "shot-moon")


def mistake_line(
    words: Words, decision: Decision, mistake: Mistake, scored: RoundScored, *, with_round: bool
) -> str:
    """Words a mistake as an item in the review. A whole game's review also names the round."""
    (view, move), why = decision, mistake.reason or NO_SINGLE_CAUSE
    played, better = set(move) - set(mistake.better), set(mistake.better) - set(move)
    # Winning or losing the game has no simple worth in points, so no figure is told.
    cost = 0 if why.name in (WIN.name, LOSS.name) else round(mistake.cost)
    gain = words.say("slip-gain", points=words.points(cost), number=cost)
    values = {"played": words.the_cards(played), "better": words.the_cards(better), "gain": gain}
    return join_sentences(
        words.say("round-started", round=view.round_number) if with_round else "",
        _trick_number(words, view),
        words.say("slip-pass" if view.must_pass else "slip-card", **values),
        _moon_remark(words, view, why, scored),
    )


def _moon_remark(words: Words, view: View, why: HintReason, scored: RoundScored) -> str:
    """Says so if the mistake missed the player's moon, or helped another's to succeed."""
    if why.name == MOON.name and why.better >= WORTH_A_TRY and scored.shooter != view.seat:
        return words.say("slip-moon")
    if why.name == THEIR_MOON and why.seat is not None and scored.shooter == why.seat:
        return words.say("slip-their-moon", name=words.name(why.seat))
    return ""


def mistake_details(words: Words, decision: Decision, mistake: Mistake) -> list[Announcement]:
    """Returns the lines that explain a mistake: first the reason, and then the position."""

    def compose(w: Words) -> str:
        why, alternative = (
            mistake.reason or NO_SINGLE_CAUSE,
            reasons.alternative_clause(w, mistake.better, decision.move),
        )
        reason = reasons.reason(w, why, alternative)
        better = w.say("slip-better", cards=w.the_cards(mistake.better), reason=reason)
        return join_sentences(better, reasons.queen_catcher(w, why))

    return [words.speech_and_braille(compose), *_position(words, decision.view)]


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
    return join_sentences(
        words.say(f"habit-{habit.name}"), figures, words.say(f"habit-{habit.name}-advice")
    )


def _trick_number(words: Words, view: View) -> str:
    return "" if view.must_pass else words.say("replay-trick", trick=len(view.tricks) + 1)
