"""Measures what a player hears, at three rates of speech. Run: python -m tools.benchmark_hearing"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from statistics import median

from tools.hearing import real, stand_in
from tools.hearing.sitting import news_lost, pacing

VOICES = (130, 175, 450)  # In words a minute.
PAUSES = {"slow": 0.7, "normal": 0.4, "fast": 0.15}
# Each with its title, and the seconds of play for each pace and for the news.
EARS = {
    "stand-in": ("The model of NVDA, whole games", stand_in, inf, inf),
    "real": ("speech-dispatcher with eSpeak NG, through the window", real, 30, 60),
}


def measure(ear: str, voice: int) -> list[str]:
    _, games, pacing_seconds, news_seconds = EARS[ear]
    rows = []
    for pace, pause in PAUSES.items():
        with games.alone(voice, pace) as sitting:
            lags, silences = pacing(sitting, pacing_seconds)
        furthest = max((silence - pause for silence in silences), key=abs)
        rows.append(
            f"{pace}: speech at worst {max(lags):.3f} s behind {len(lags)} cues; "
            f"{len(silences)} silences, median {median(silences):.3f} s, "
            f"at worst {furthest:+.3f} s from {pause}"
        )
    with games.with_a_friend(voice) as (sitting, friend):
        lost, total = news_lost(sitting, friend, news_seconds)
    return [*rows, f"stray keys and typing: {len(lost)} of {total} lost {', '.join(lost[:5])}"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark_hearing", description=__doc__)
    parser.add_argument("--only", choices=EARS)
    only = parser.parse_args().only
    # The voices are measured side by side, as a game in real time mostly waits.
    with ProcessPoolExecutor(len(VOICES)) as pool:
        for ear in [only] if only else EARS:
            print(EARS[ear][0], flush=True)
            for voice, rows in zip(VOICES, pool.map(partial(measure, ear), VOICES), strict=True):
                print(f"  {voice} words a minute", *rows, sep="\n    ", flush=True)


if __name__ == "__main__":
    main()
