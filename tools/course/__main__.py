"""Finds the positions of the course, and writes them to the file that ships.

Run it after a change to an idea's test: `python -m tools.course`. The same seed and code give the
same file. Delete the cache after a change to the networks or the search.
"""

from argparse import ArgumentParser
from pathlib import Path

from copas.coach.course_positions import POSITIONS_FILE, CoursePosition
from copas.coach.ideas import IDEA_NAMES
from copas.rules.variant import Rules
from tools.course.candidates import Batch, candidates_in
from tools.course.selection import Pools, SearchCache, select, suits

# The rules and the least top score of each batch of rounds, in turn.
_MIX = (
    *[(Rules(), 0)] * 4,
    *[(Rules(), 80)] * 2,
    (Rules(), 30),
    (Rules(jack_of_diamonds=True), 0),
    *((Rules(players=players), 0) for players in (3, 5, 6)),
)
_MOST_MIXES, _CANDIDATES_PER_POSITION = 6, 3


def gather(seed: int, per_idea: int) -> Pools:
    """Plays the whole mix of batches once, and then more for the ideas that are still short."""
    pools = Pools()
    for number, (rules, top_score) in enumerate(_MIX * _MOST_MIXES):
        batch, is_first_mix = Batch(seed + number, rules, top_score), number < len(_MIX)
        wanted = [
            idea
            for idea in IDEA_NAMES
            if suits(idea, batch)
            and (is_first_mix or pools.count(idea) < _CANDIDATES_PER_POSITION * per_idea)
        ]
        for candidate in candidates_in(batch) if wanted else ():
            pools.add(candidate, wanted)
    return pools


def find_positions(pools: Pools, per_idea: int, cache: SearchCache) -> list[CoursePosition]:
    """Returns each idea's positions. No two share a deal, so the rarest idea chooses first."""
    used: set[object] = set()
    found = {}
    for idea in sorted(IDEA_NAMES, key=pools.count):
        found[idea] = select(idea, pools, per_idea, cache, used)
        print(f"{idea}: {len(found[idea])} positions, from {pools.count(idea)}", flush=True)
    return [position for idea in IDEA_NAMES for position in found[idea]]


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.course", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first batch")
    parser.add_argument("--per-idea", type=int, default=15)
    parser.add_argument("--cache", type=Path, default=Path("build/course-searches.jsonl"))
    parser.add_argument("--output", type=Path, default=POSITIONS_FILE)
    options = parser.parse_args()
    pools = gather(options.seed, options.per_idea)
    positions = find_positions(pools, options.per_idea, SearchCache(options.cache))
    lines = "".join(f"{each.line()}\n" for each in positions)
    options.output.write_text(lines, "ascii", newline="\n")


if __name__ == "__main__":
    main()
