"""Plays whole games through the keys.

With COPAS_RENEW=1, the files in `transcripts/` are rewritten. Read their changes afterwards.
"""

import os
import re
from pathlib import Path
from random import Random

import pytest

from copas import Rules
from copas.narration.language import available_tags
from copas.rules.variant import SWITCHES
from copas.settings.commands import COMMANDS
from copas.settings.preferences import PACES, VERBOSITIES
from copas.table.moves import parse_move
from copas.ui.table.screen import TableScreen
from testkit.player import Player
from tests.rules.positions import TABLES, two_tables

each_language = pytest.mark.parametrize("lang", available_tags())


@each_language
@two_tables
def test_tab_then_enter_plays_a_whole_game(lang, players, deck):
    rules = Rules(players=players, deck=deck, jack_of_diamonds=players % 2 == 1)
    player = Player(lang, rules=rules, deal=False)
    player.tab_and_enter(until=lambda: player.table and player.view.over)
    assert max(player.game.scores) >= 100
    assert player.view == player.game.view(0)
    assert "refusal" not in [said.cue for said in player.output]
    for said in player.output:
        assert said.speech.isprintable()
        assert not re.search(r"[{}]|  | [.,]|\.\.", said.speech), said.speech


@pytest.mark.parametrize("pace", ["fast", "normal", "slow"])
def test_tab_then_enter_needs_no_listening_at_any_timed_pace(pace):
    player = Player(pace=pace, rules=Rules(limit=1))
    player.tab_and_enter(until=lambda: player.view.over)
    assert player.game.over


@pytest.mark.parametrize("lang", ["en", "pt-BR"])
@pytest.mark.parametrize("verbosity", VERBOSITIES)
def test_a_round_reads_as_its_kept_transcript(lang, verbosity):
    rules = Rules(limit=1, jack_of_diamonds=True)
    player = Player(lang, seed=4, verbosity=verbosity, level="easy", rules=rules)
    player.press("space down space down space")
    while not player.view.over:
        player.press("enter")
    text = "".join(
        f"{said.speech}\n    braille: {said.braille}\n    cue: {said.cue}\n"
        for said in player.output
    )
    kept = Path(__file__).parent / "transcripts" / f"{lang}-{verbosity}.txt"
    if os.environ.get("COPAS_RENEW"):
        kept.write_text(text, encoding="utf-8")
    assert text == kept.read_text(encoding="utf-8")


KEYS = [key for command in COMMANDS for key in command.keys] + list("aqz09") + ["ctrl+c", "f12"]


@pytest.mark.parametrize(
    "seed", [0, 5, *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 28))]
)
@pytest.mark.usefixtures("light_search")
def test_no_run_of_keys_crashes_sticks_or_plays_a_card_that_was_not_told(seed):
    random = Random(seed)
    players, deck = TABLES[seed % len(TABLES)]
    options = {switch: random.random() < 0.3 for switch in SWITCHES}
    player = Player(
        random.choice(available_tags()),
        seed=seed,
        level="easy",
        pace=random.choice(PACES),
        rules=Rules(players=players, deck=deck, limit=25, **options),
    )
    moves = 0
    for _ in range(1500):
        key = random.choice(random.choice([KEYS, ["tab", "enter", "space", "enter", "escape"]]))
        table = player.table
        if random.random() < 0.5 and not isinstance(player.screen, TableScreen):
            key = "escape"
        card, was_mine = table.cursor_card, bool(table.view.legal_cards)
        before = len(table.seat.moves)
        rushed = table.feed.pacer.is_skipping or key == "f" or player.screen is not table
        player.press(key, gap=random.choice([0, 0.02, 0.4, 3]))
        player.loop.stopped = player.app.context.speaker.is_closing = False
        if random.random() < 0.02:
            random.choice([player.app.lose_focus, player.app.regain_focus])()
        made = map(parse_move, table.seat.moves[before:])
        gone = [cards[0] for seat, cards in made if seat == 0 and len(cards) == 1]
        if gone and not rushed:
            moves += 1
            assert (key, gone, was_mine) == ("enter", [card], True)
    assert moves

    player.app.context.actions.main_menu()
    player.press("enter" if player.app.games.in_progress else "n enter")
    player.press("f6 " * len(PACES))
    player.tab_and_enter(until=lambda: player.view.over)


def test_the_card_under_the_cursor_is_always_the_last_one_that_the_cursor_said():
    random = Random(1)
    player = Player(pace="fast", level="easy")
    moves = ["up", "down", "left", "right", "home", "end", "tab", "shift+tab"]
    told = ""
    for _ in range(2500):
        key, start = random.choice([*moves, "enter", "enter", "space", "c"]), len(player.output)
        player.press(key, gap=random.choice([0, 0.4, 3]))
        for said in player.output[start:]:
            if said.cue in ("your-turn", "shuffle") or (key in moves and said.interrupt):
                told = said.speech.lower()
        table = player.table
        if card := table.cursor_card:
            assert table.words.card(card) in told
