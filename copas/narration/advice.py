"""Hints, reviews and habits, in words."""

from copas.coach.habits import Habit
from copas.coach.hints import Hint
from copas.coach.reasons import Reason
from copas.coach.review import Decision, Slip
from copas.narration import answers, braille, news
from copas.narration.announcement import Announcement, Cue, capitalised, sentences
from copas.narration.words import Words, rank_id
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
        points=words.points(why.number),
    )


def hint(words: Words, view: View, found: Hint) -> Announcement:
    why, cards = reason(words, found.reason(view)), words.ordered(found.move)
    message = "hint-pass" if view.must_pass else "hint-card"
    speech = capitalised(words.say(message, cards=words.cards(cards), reason=why))
    line = f"{braille.cards(words, cards)}: {why}"
    return Announcement(speech, line, Cue.MARK if view.must_pass else None)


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
        ),
    )


def slip_explained(words: Words, view: View, slip: Slip) -> list[str]:
    cards, why = words.the_cards(slip.better.move), reason(words, slip.better.reason(view))
    habit = sentences(words.say(f"habit-{slip.habit}"), words.say(f"habit-{slip.habit}-advice"))
    return [*_position(words, view), words.say("slip-better", cards=cards, reason=why), habit]


def _position(words: Words, view: View) -> list[str]:
    """What a player needs to make the decision afresh."""
    hand = words.say("dealt", hand=words.hand(view.hand))
    if view.must_pass:
        return [sentences(news.pass_instruction(words, view), hand)]
    table = answers.table(words, view).speech if view.trick else words.say("it-is-your-lead")
    taken = answers.points(words, view, None).speech if view.tricks else ""
    return [sentences(_stage(words, view), table), hand, *filter(None, [taken])]


def habit_line(words: Words, habit: Habit, rounds: int) -> str:
    cost = f"{max(habit.cost / rounds, 0.1):.1f}".replace(".", words.say("decimal-mark"))
    figures = words.say("habit-cost", count=habit.slips, cost=cost)
    return sentences(
        words.say(f"habit-{habit.name}"), figures, words.say(f"habit-{habit.name}-advice")
    )


def _stage(words: Words, view: View) -> str:
    return "" if view.must_pass else words.say("replay-trick", trick=len(view.tricks) + 1)
