"""Hints, reviews and habits, in words."""

from copas.coach.habits import Habit
from copas.coach.hints import Hint
from copas.coach.reasons import Reason
from copas.coach.review import Decision, Slip
from copas.narration import answers, braille
from copas.narration.announcement import Announcement, capitalised, joined, sentences
from copas.narration.card_names import rank_id
from copas.narration.cues import Cue
from copas.narration.words import Words
from copas.rules.view import View


def reason(words: Words, why: Reason) -> str:
    return words.say(
        f"reason-{why.name}",
        name="" if why.seat is None else words.name(why.seat),
        card=words.the_card(why.card) if why.card else "",
        rank=rank_id(why.card) if why.card else "",
        suit=words.suit(why.suit) if why.suit else "",
        count=why.number,
        total=why.total,
        others=why.total - why.number,
        points=words.points(why.number),
    )


def hint(words: Words, view: View, found: Hint) -> Announcement:
    why, cards = found.reason(view), words.ordered(found.move)
    message = "hint-pass" if view.must_pass else "hint-card"
    return words.both(
        lambda w: capitalised(w.say(message, cards=w.cards(cards), reason=reason(w, why))),
        Cue.MARK if view.must_pass else None,
    )


def taken_back(words: Words, decision: Decision) -> str:
    view, move = decision
    if view.must_pass:
        return words.say("undone-pass")
    return sentences(words.say("undone-card", card=words.the_card(move[0])), _stage(words, view))


def slip_line(words: Words, decision: Decision, slip: Slip, *, with_round: bool) -> str:
    view, move = decision
    played, better = set(move) - set(slip.better.move), set(slip.better.move) - set(move)
    return sentences(
        words.say("round-started", round=view.round_number) if with_round else "",
        _stage(words, view),
        words.say(
            "slip-pass" if view.must_pass else "slip-card",
            played=words.the_cards(played),
            better=words.the_cards(better),
            points=words.points(round(slip.cost)),
            number=round(slip.cost),
        ),
    )


def slip_explained(words: Words, view: View, slip: Slip) -> list[Announcement]:
    move, why, habit = slip.better.move, slip.better.reason(view), f"habit-{slip.habit}"
    return [
        *_position(words, view),
        words.both(lambda w: w.say("slip-better", cards=w.the_cards(move), reason=reason(w, why))),
        joined(words.announce(habit), words.announce(f"{habit}-advice")),
    ]


def _position(words: Words, view: View) -> list[Announcement]:
    """What a player needs to make the decision afresh."""
    hand = answers.dealt(words, view)
    if view.must_pass:
        return [joined(words.both(lambda w: answers.the_pass(w, view)), hand)]
    stage, table = _stage(words, view), words.announce("it-is-your-lead")
    if view.trick:
        table = Announcement(answers.table(words, view).speech, braille.plays(words, view.trick))
    taken = [answers.points(words, view, None)] if view.tricks else []
    return [joined(Announcement(stage), table), hand, *taken]


def habit_line(words: Words, habit: Habit, rounds: int) -> str:
    cost = f"{max(habit.cost / rounds, 0.1):.1f}".replace(".", words.say("decimal-mark"))
    figures = words.say("habit-cost", count=habit.slips, cost=cost)
    return sentences(
        words.say(f"habit-{habit.name}"), figures, words.say(f"habit-{habit.name}-advice")
    )


def _stage(words: Words, view: View) -> str:
    return "" if view.must_pass else words.say("replay-trick", trick=len(view.tricks) + 1)
