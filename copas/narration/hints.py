"""Words hints, and forecasts of a move ("what if"). Each says more when it is asked again."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from copas.coach.advantage import Advantage
from copas.coach.hints import Forecast, ForecastDetails, Hint
from copas.coach.outlook import MOON, QUEEN, THEIR_MOON, TRICK, Outcome, Outlook
from copas.narration import advantage, equal_cards, outlook
from copas.narration.announcement import Announcement, capitalise, join_sentences
from copas.narration.cues import Cue
from copas.narration.ideas import idea_explanation, idea_name, idea_sentence
from copas.narration.words import Words

MAX_WORDS = 24


def hint(words: Words, found: Hint) -> Announcement:
    """Words the move and then its idea, in the fullest form that fits `MAX_WORDS`."""
    cue = Cue.MARK if len(found.move) > 1 else None
    # Braille gets the same parts as speech, although its own words are fewer.
    lengths = [len(each.split()) for each in _forms(words, found)]
    fitting = (index for index, length in enumerate(lengths) if length <= MAX_WORDS)
    index = next(fitting, len(lengths) - 1)
    return words.speech_and_braille(lambda w: list(_forms(w, found))[index], cue)


def more(words: Words, found: Hint) -> list[Announcement]:
    """Words the answers to further presses: the odds, the plan for the hand, and the ideas."""
    pages: list[Callable[[Words], str]] = [partial(_odds, found=found)]
    if found.plan:
        pages.append(partial(_plan, found=found))
    if found.others:
        pages.append(partial(_further_ideas, found=found))
    if idea := found.idea:
        pages.append(
            lambda w: w.say(
                "hint-idea", name=idea_name(w, idea.name), text=idea_explanation(w, idea.name)
            )
        )
    return list(map(words.speech_and_braille, pages))


def _forms(words: Words, found: Hint) -> Iterator[str]:
    """Yields the hint's wordings, the best first. Speech and braille yield equally many.

    The first thing to go is the key that passes, and then the equal cards. Only after that is the
    reason shortened. A moon is always named.
    """
    key = words.say("hint-pass-key") if len(found.move) > 1 and not words.brief else ""
    equal = [*equal_cards.wordings(words, found), ""]
    for (opening, moon), *rest in product(_openings(words, found), equal, (key, "")):
        yield join_sentences(capitalise(opening), moon, *rest)


def _openings(words: Words, found: Hint) -> Iterator[tuple[str, str]]:
    """Yields the move with its reason, the fullest first. Each comes with the moon's sentence."""
    cards, is_pass = words.cards(words.ordered(found.move)), len(found.move) > 1
    move, moon = words.say("hint-marked", cards=cards) if is_pass else cards, _moon(words, found)
    if not (over := found.advantage):
        alone = "hint-forced" if found.no_choice == "only-card" else "hint-any"
        yield words.say("hint-bare" if is_pass else alone, move=move), moon
        return
    reason = advantage.why_clause(words, over)
    says_because = over.is_cause and not over.is_about_kept_cards
    for message in ("hint-because", "hint-reason") if says_because else ("hint-reason",):
        opening = words.say(message, move=move, reason=reason)
        yield opening, "" if _reason_names_moon(words, found, over) else moon
    if over.idea:
        yield words.say("hint-named-idea", move=move, name=idea_name(words, over.idea.name)), moon
    else:
        yield words.say("hint-reason", move=move, reason=advantage.short_fact(words, over)), moon
    yield words.say("hint-bare", move=move), moon


def _moon(words: Words, found: Hint) -> str:
    """Names the moon that is under way, if any."""
    if not (moon := found.moon):
        return ""
    # To urge the moon would contradict an idea that is about avoiding points.
    is_aside = moon.state == "try" and found.idea and found.idea.name != "shoot"
    state = "possible" if is_aside else moon.state
    return words.say(f"hint-moon-{state}", name=words.name(moon.seat))


def _reason_names_moon(words: Words, found: Hint, over: Advantage) -> bool:
    """Returns whether the reason in full is itself about the moon that is under way."""
    if not found.moon:
        return False
    seat, idea = found.moon.seat, over.idea
    if not idea:
        return over.difference is not None and over.difference.outcome == (THEIR_MOON, seat)
    if seat == words.seat:
        return idea.name == "shoot"
    return idea.name in ("stop-moon", "stopper") and idea.seat == seat


def _odds(words: Words, found: Hint) -> str:
    """Words the odds against the rival. If no chance differs, it adds the move's own outlook."""
    over, parts = found.advantage, []
    if not over:
        parts.append(words.say(f"hint-{found.no_choice or 'all-alike'}"))
    else:
        odds = advantage.odds(words, over)
        # With no idea, a play's first press may have said the same.
        is_repeat = len(found.move) == 1 and found.outlook and odds == advantage.why(words, over)
        parts.append("" if is_repeat else odds)
    if found.outlook and not (over and over.difference and over.difference.is_chance):
        parts.append(_own_outlook(words, found, found.outlook))
    return join_sentences(*parts, words.say("hint-plan-follows") if found.plan else "")


def _own_outlook(words: Words, found: Hint, likely: Outlook) -> str:
    """Words the advised move's points, after the odds of a moon, the trick or the queen.

    Only the first of those that is in doubt is told, since a certainty teaches nothing here.
    """
    outcomes = [TRICK, QUEEN]
    if moon := found.moon:
        outcomes.insert(0, MOON if moon.seat == words.seat else Outcome(THEIR_MOON, moon.seat))
    in_doubt = (e for e in outcomes if outlook.rarity(likely.chances.get(e, 0)) == "sometimes")
    points = round(likely.points or 0)
    figures: dict[str, str | int] = {"points": words.points(points), "number": points}
    if first := next(in_doubt, None):
        odds = outlook.outcome_with_odds(words, first, likely.chances[first])
        return words.say("hint-outlook", outlook=words.say("outlook", outcome=odds, **figures))
    return words.say("hint-outlook", outlook=words.say("outlook-points", **figures))


def _plan(words: Words, found: Hint) -> str:
    """Words the hand's danger, and then its aim. A hand that goes for the moon has only the aim."""
    is_safe = [each.name for each in found.plan] != ["shoot"] and len(found.plan) == 1
    sentences = (capitalise(idea_sentence(words, each)) for each in found.plan)
    return join_sentences(words.say("hint-no-danger") if is_safe else "", *sentences)


def _further_ideas(words: Words, found: Hint) -> str:
    first, *rest = found.others
    also = words.say("hint-also", reason=advantage.why_clause(words, first))
    return join_sentences(also, *(advantage.why(words, each) for each in rest))


def forecast(words: Words, found: Forecast) -> Announcement:
    return words.speech_and_braille(lambda w: _forecast(w, found))


def forecast_details(words: Words, found: ForecastDetails) -> Announcement:
    (move, likely), best, over = found

    def compose(w: Words) -> str:
        rest, cards = outlook.rest_of_outlook(w, likely) if likely else "", w.the_cards(best)
        if over:
            verdict = w.say("what-if-better", cards=cards, reason=advantage.why_clause(w, over))
        elif set(move) == set(best):
            verdict = w.say("what-if-best")
        else:
            verdict = w.say("what-if-equal", cards=cards)
        return join_sentences(rest, verdict)

    return words.speech_and_braille(compose)


def _forecast(words: Words, found: Forecast) -> str:
    if not found.outlook:
        return words.say("what-if-unknown")
    message = "what-if-pass" if len(found.move) > 1 else "what-if-card"
    likely = outlook.main_outlook(words, found.outlook)
    return capitalise(words.say(message, cards=words.the_cards(found.move), outlook=likely))
