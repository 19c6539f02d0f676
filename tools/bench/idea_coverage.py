"""Measures how often hints and reviews give an idea, and how short a hint is with none to give."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean
from time import process_time

from copas import Rules, View
from copas.bots.learned.moves import estimate_rewards
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.hints import Adviser, Hint, no_choice_reason
from copas.coach.ideas import EVERY_OUTCOME, ideas_between
from copas.coach.review import Mistake, confirmed_mistakes, find_mistakes
from copas.narration import hints
from copas.narration.words import Words
from testkit.player import language
from tools.bench.report import Options, milliseconds, percentile_99
from tools.bench.true_deals import true_rounds

COLUMNS = ("Measure", "Result")
SEED = 1_000_000  # No game from this seed up was looked at in writing the ideas.
TABLES = [
    *(Rules(), Rules(3), Rules(5), Rules(6), Rules(jack_of_diamonds=True)),
    *(Rules(3, moon_subtracts=True), Rules(5, jack_of_diamonds=True), Rules(6, deck="jokers")),
]
_CHOICES_PER_ROUND = 3
_DEALS = 128
_AT_STAKE, _NOTHING_AT_STAKE = 1.0, 0.25  # In points, between the best card and the worst.
_SHORT_HINT = 4  # In words.
_NAMES = ("Anna", "Bruce", "Chloe", "Dora", "Emil")


def stake_of(view: View, random: Random) -> float:
    """Returns how far the worst move is behind the best, in deals that the hint did not see."""
    if view.must_pass:
        return _AT_STAKE  # Some pass is always a point worse than the best.
    rewards = estimate_rewards(view, [(card,) for card in view.legal_cards], random, _DEALS)
    return max(rewards) - min(rewards)


def spoken_words(view: View, hint: Hint, tag: str) -> list[str]:
    words = Words(language(tag), False, view.seat, _NAMES[: view.rules.players - 1])
    return hints.hint(words, hint).speech.split()


def hint_length(view: View, hint: Hint) -> int:
    """Returns the number of words in the hint, in English or Portuguese, whichever has more."""
    return max(len(spoken_words(view, hint, tag)) for tag in ("en", "pt-BR"))


def time_of_tests(view: View, hint: Hint) -> float:
    """Returns the time that it takes to compare the advised move with every other."""
    if view.must_pass:
        kept = [card for card in view.hand if card not in hint.move]
        swaps = ({*hint.move, card} - {gone} for gone in hint.move for card in kept)
        others = [tuple(sorted(each)) for each in swaps]
    else:
        others = [(card,) for card in view.legal_cards]
    unseen = replace(view, last_trick=None, round_number=0)  # Nothing about it is cached.
    start = process_time()
    for other in others:
        ideas_between(unseen, hint.move, other, EVERY_OUTCOME)
    return process_time() - start


def share(flags: list[bool]) -> str:
    return f"{sum(flags):,} of {len(flags):,}" + (f", {fmean(flags):.0%}" if flags else "")


def measure_hints(rounds: int) -> Iterator[tuple[str, str]]:
    random, times = Random(SEED), []
    covered, because, quiet, short = defaultdict(list), [], [], []
    for turns in islice(true_rounds(SEED, TABLES), rounds):
        choices = [each for each in turns if not no_choice_reason(each.view)]
        for view, _, _, levels in random.sample(choices, _CHOICES_PER_ROUND):
            hint, stake = Adviser(view, levels).hint(), stake_of(view, random)
            times.append(time_of_tests(view, hint))
            if hint.idea:
                because.append("because" in spoken_words(view, hint, "en"))
            if stake >= _AT_STAKE:
                kind = "passes" if view.must_pass else "plays"
                for group in ("all", kind, f"{view.rules.players} players"):
                    covered[group].append(bool(hint.idea))
            elif stake < _NOTHING_AT_STAKE:
                quiet.append(not hint.idea)
                if not hint.moon:  # A moon is always named.
                    short.append(hint_length(view, hint) <= _SHORT_HINT)
    for group in sorted(covered, key=lambda name: (name[0].isdigit(), name)):
        yield f"Choices with a point at stake that get an idea: {group}", share(covered[group])
    yield 'Hints with an idea that say "because", in English', share(because)
    yield "Choices with nothing at stake that get no idea", share(quiet)
    yield f"Of those with no moon to name, hints of {_SHORT_HINT} words or fewer", share(short)
    yield "Time of the ideas' tests in a hint, 99th percentile", milliseconds(percentile_99(times))


def is_by_test(mistake: Mistake) -> bool:
    """Returns whether an idea's test explains it. The rollouts alone give a name with no form."""
    return bool(mistake.idea and mistake.idea.form)


def measure_reviews(rounds: int) -> Iterator[tuple[str, str]]:
    told, confirmed, named = defaultdict(list), [], []
    # Rounds of one game are much alike, so every third is taken.
    for number, turns in enumerate(islice(true_rounds(2 * SEED, TABLES), 0, 3 * rounds, 3)):
        levels = turns[0].levels
        pupils = [seat for seat, level in enumerate(levels) if level != "hard"] or [0]
        own = (each for each in turns if each.view.seat == pupils[number % len(pupils)])
        analysis = RoundAnalysis(Decision(each.view, each.played) for each in own)
        confirmed += [is_by_test(each) for each in confirmed_mistakes(analysis)]
        for mistake in find_mistakes(analysis):
            named.append(bool(mistake.idea))
            for group in ("all", f"{len(levels)} players"):
                told[group].append(is_by_test(mistake))
    for group in sorted(told, key=lambda name: (name[0].isdigit(), name)):
        yield f"Mistakes that a review tells with an idea: {group}", share(told[group])
    yield "The same, with the small mistakes that a review leaves out", share(confirmed)
    yield "Mistakes that a review tells with any idea, by a test or by the rollouts", share(named)


def run(options: Options) -> Iterator[tuple[str, str]]:
    yield from measure_hints(1 if options.short else 200)
    yield from measure_reviews(1 if options.short else 120)
