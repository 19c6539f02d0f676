"""Words hints, and forecasts of a move ("what if"). Each says more when it is asked again."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product

from copas.coach.advantage import Advantage
from copas.coach.hints import Forecast, ForecastDetails, Hint
from copas.narration import advantage, outlook
from copas.narration.announcement import Announcement, capitalise, join_sentences
from copas.narration.cues import Cue
from copas.narration.ideas import idea_explanation, idea_name, idea_sentence
from copas.narration.words import Words
from copas.rules.cards import Card, of_suit

MAX_WORDS = 24
_MAX_CARDS_TO_AVOID = 2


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
    pages += (partial(_other_card, found=each) for each in found.others)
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
    equal = [""]
    if found.advantage and found.equal:
        avoid = words.say("hint-avoid-short", card=_beside_hint(words, found, found.worse[0]))
        equal = [_equal_cards(words, found), avoid, ""]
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
    for message in ("hint-because", "hint-reason") if over.is_cause else ("hint-reason",):
        opening = words.say(message, move=move, reason=reason)
        yield opening, "" if _idea_names_moon(words, found) else moon
    if over.idea:
        yield words.say("hint-named-idea", move=move, name=idea_name(words, over.idea.name)), moon
    else:
        yield words.say("hint-reason", move=move, reason=advantage.short_fact(words, over)), moon
    yield words.say("hint-bare", move=move), moon


def _moon(words: Words, found: Hint) -> str:
    """Names the moon that is under way, if any."""
    moon = found.moon
    return words.say(f"hint-moon-{moon.state}", name=words.name(moon.seat)) if moon else ""


def _idea_names_moon(words: Words, found: Hint) -> bool:
    """Returns whether the idea's own sentence is about the moon that is under way."""
    moon, idea = found.moon, found.idea
    if not moon or not idea:
        return False
    if moon.seat == words.seat:
        return idea.name == "shoot"
    return idea.name in ("stop-moon", "stopper") and idea.seat == moon.seat


def _equal_cards(words: Words, found: Hint) -> str:
    """Says what the cards that are as good share, or else which cards to avoid."""
    good, bad = sorted([*found.move, *found.equal]), found.worse
    the_card = partial(_beside_hint, words, found)
    if len(found.equal) == 1:
        return words.say("hint-equal-card", card=the_card(*found.equal))
    if len(bad) <= _MAX_CARDS_TO_AVOID:
        return words.say("hint-avoid", cards=words.language.join(list(map(the_card, bad))))
    suit = good[0].suit
    if of_suit(good, suit) == good:
        rest, name = of_suit(bad, suit), words.suit(suit)
        if not rest:
            return words.say("hint-equal-suit", suit=name)
        if good[-1] < min(rest):
            return words.say("hint-equal-low", card=the_card(good[-1]))
        if good[0] > max(rest):
            return words.say("hint-equal-high", card=the_card(good[0]))
    elif not of_suit(good, bad[0].suit) and len(of_suit(bad, bad[0].suit)) == len(bad):
        return words.say("hint-avoid-suit", suit=words.suit(bad[0].suit))
    return words.say("hint-avoid-most", card=the_card(bad[0]))


def _beside_hint(words: Words, found: Hint, card: Card) -> str:
    """Names another card, without its suit if that is the advised card's."""
    return words.the_rank(card) if card.suit is found.move[0].suit else words.the_card(card)


def _odds(words: Words, found: Hint) -> str:
    """Words the odds against the rival. If no chance differs, it gives the move's own forecast."""
    over = found.advantage
    has_odds = over and over.difference and over.difference.is_chance
    return join_sentences(
        "" if over else words.say(f"hint-{found.no_choice or 'all-alike'}"),
        "" if has_odds else _forecast(words, Forecast(found.move, found.outlook)),
        advantage.odds(words, over) if over else "",
        words.say("hint-plan-follows") if found.plan else "",
    )


def _plan(words: Words, found: Hint) -> str:
    return _sentences(idea_sentence(words, each) for each in found.plan)


def _other_card(words: Words, found: Advantage) -> str:
    """Words the idea behind one more card of a pass."""
    card = words.cards(set(found.better) - set(found.worse))
    message = "hint-because" if found.is_cause else "hint-reason"
    return capitalise(words.say(message, move=card, reason=advantage.why_clause(words, found)))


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


def _sentences(clauses: Iterable[str]) -> str:
    return join_sentences(*map(capitalise, clauses))
