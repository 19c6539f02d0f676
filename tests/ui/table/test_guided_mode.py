"""Tests a beginner's path: the record of lessons done, and the guided game."""

import json
import re
from itertools import combinations

import pytest

from copas import Rules
from copas.coach.guidance import COSTLY, find_guidance
from copas.coach.hints import Adviser
from copas.coach.ideas import IDEA_NAMES
from copas.narration.ideas import idea_name
from copas.storage.folders import home
from copas.storage.progress import PROGRESS_FORMAT, ProgressData
from testkit.listener import Listener
from testkit.player import Player, language
from tests.storage.saving_players import SAMPLES, put
from tests.ui.tapping import Tapper
from tests.ui.test_taps import KEY_NAMES

pytestmark = pytest.mark.usefixtures("light_search")
SEED = 1  # Much is at stake in its first pass.
say = language("en")


def test_a_lesson_that_was_done_is_remembered_and_the_list_opens_on_the_next():
    first = Player(deal=False, first_time=True, saves=True)
    assert "Lesson done" in first.press("down enter down right h 9")[-1]
    first.close()
    again = Player(deal=False, saves=True)
    assert "Next: Tricks, and following suit" in again.choose("Learn to play")[0]
    assert "Tricks, and following suit, 2 of" in again.choose("The rules, 1 of 8 done")[0]
    assert again.ask("up").startswith("Your hand, done")


def guided(**chosen):
    player = Player(deal=False, saves=True, **chosen)
    player.choose("Learn to play", say("menu-first-game"))
    return player


def at_guided_table(*, skills=None, who=Player, lang="en", **chosen):
    """Returns a player who is about to pass in a guided game, with the pass's guidance."""
    player = who(lang, deal=False, seed=SEED, **chosen)
    player.store.progress.learned.skills |= skills or {}
    player.app.games.guided_game()
    player.wait(1)
    return player, guidance_for(player)


def guidance_for(player):
    return find_guidance(Adviser(player.view, player.table.seat.levels))


def reach_costly_lead(player):
    """Takes hints up to a lead at which one card throws much away, and returns its guidance."""
    while not player.view.over:
        if player.view.legal_cards and not player.view.trick:
            found = guidance_for(player)
            if found.stake >= COSTLY and found.miss(worst_move(found)).idea == found.idea != "":
                return found
        player.press("a enter")
    raise AssertionError("no lead was costly")


def worst_move(guidance):
    return max(guidance.costs, key=guidance.costs.get)


def test_whenever_the_guide_names_cards_they_and_its_sentence_are_the_hints():
    player, _ = at_guided_table(lang="pt-BR")
    words, advised = player.table.words, []
    while not player.table.feed.rounds:
        view, told = player.view, player.speech[-1]
        [hint] = player.press("a")
        opening = words.say("guide-pass" if view.must_pass else "guide-card", cards="|")
        if told.startswith(opening.partition("|")[0]):
            cards = player.table.hand.marks if view.must_pass else [player.table.cursor_card]
            named, _, why = told.partition(".")
            assert f"{named}." == opening.replace("|", words.the_cards(cards))
            assert why.strip().lower() in hint.lower()
            assert len(told.split()) <= 30
            advised.append(view.must_pass)
        player.press("enter")
    assert set(advised) == {True, False}
    assert player.store.record.helped


def test_the_guide_says_less_of_an_idea_as_it_is_got_right_and_more_after_a_miss():
    player, found = at_guided_table()
    name, skills = idea_name(player.table.words, found.idea), player.store.progress.learned.skills
    assert player.view.rules == Rules(limit=30)
    assert player.speech[-2].startswith("A short game.")
    assert player.speech[-1].startswith("Pass the ")
    assert player.press("a enter")[0].endswith(f" Good: {name}.")
    assert skills == {found.idea: 1}

    player, _ = at_guided_table(skills=skills)
    assert player.speech[-1] == f"Remember: {name}."
    assert player.press("a enter")[0].endswith(" Good.")

    player, _ = at_guided_table(skills=player.store.progress.learned.skills)
    assert player.speech[-1].startswith("A short game.")
    start = len(player.output)
    player.table.move(min(combinations(player.view.hand, 3), key=found.is_right))
    player.wait(1)
    assert re.search(rf"I would have passed .*\. The idea: {name}\.$", player.speech[start])
    assert player.store.progress.learned.skills[found.idea] == 1


def test_a_costly_lead_is_advised_and_corrected_and_advised_again_once_taken_back():
    player, _ = at_guided_table(skills=dict.fromkeys(IDEA_NAMES, 1))
    player.store.progress.set_skill = lambda name, skill: None
    found, words = reach_costly_lead(player), player.table.words
    name, best = idea_name(words, found.idea), words.the_cards(found.hint.move)
    assert player.speech[-1] == f"Remember: {name}."
    played = player.play_card(str(*worst_move(found)))[0]
    assert played.endswith(f"Better was {best}. The idea: {name}. {say('guide-undo')}")
    assert player.press("ctrl+z")[-1].startswith(f"Play {best}. ")


def test_every_costly_trick_gets_a_word_and_the_guide_is_silent_at_most_turns():
    player, _ = at_guided_table()
    costly = advised = turns = 0
    while not player.table.feed.rounds:
        start = len(player.output)
        turns += 1
        advised += player.speech[-1].startswith(("Play the", "Pass the", "Remember"))
        player.press("a enter" if player.view.must_pass else "tab enter")
        heard = " ".join(player.speech[start:])
        if re.search(r"You take the trick, with ([4-9]|\d\d) points", heard):
            costly += 1
            assert re.search("Better was|no better card|Bad luck|A costly trick", heard)
    assert costly
    assert 2 <= advised <= turns / 2
    assert not re.search(r"\bsun\b", " ".join(player.speech))


def test_the_guide_never_holds_a_key_or_speaks_late_or_under_a_menu():
    player = Player(deal=False, seed=SEED)
    player.loop.hold_work()
    player.app.games.guided_game()
    player.press("escape")
    player.loop.release_work()
    assert player.wait(5) == []
    assert player.press("escape")[-1].startswith("Pass the ")

    player = Player(deal=False, seed=SEED)
    player.loop.hold_work()
    player.app.games.guided_game()
    assert player.press("space down space down space enter")[0].startswith("Passed")
    player.loop.release_work()
    assert not any(line.startswith("Pass the ") for line in player.wait(5))


def test_advice_that_is_still_unheard_is_dropped_when_the_player_moves():
    player = Listener(deal=False, seed=SEED, pace="normal")
    player.app.games.guided_game()
    player.press("space down space down space enter", gap=0.35)
    player.wait(60)
    assert not any(line.startswith("Pass the ") for line in player.speech)
    patient = Listener(deal=False, seed=SEED, pace="normal")
    patient.app.games.guided_game()
    assert patient.wait(60)[-1].startswith("Pass the ")


def test_in_braille_alone_advice_does_not_replace_the_prompt_and_is_in_notation():
    player, found = at_guided_table(output="braille", pace="normal")
    player.wait(60)
    assert player.last.braille.startswith(player.table.where_am_i().braille_text)
    assert f"Pass {player.table.words.braille.the_cards(found.hint.move)}." in player.last.braille


def test_a_guided_round_is_played_by_taps_with_the_advice_on_the_screen_and_no_key_named():
    player, _ = at_guided_table(who=Tapper)
    assert "Pass the " in player.picture.news
    while not player.picture.table.sheet:
        player.move()
    assert "Better was" in " ".join(player.speech)
    assert not KEY_NAMES.search(" ".join(player.speech))


def test_a_guided_game_is_still_guided_when_continued_and_no_other_is():
    guided(seed=SEED).close()
    again = Player(deal=False, saves=True, seed=SEED)
    assert again.press("enter")[-1].startswith("Pass the ")
    again.app.context.actions.main_menu()
    assert not any(line.startswith("Pass the ") for line in again.choose("New game"))


@pytest.mark.parametrize("version", [1, 2])
def test_the_kept_sample_of_each_version_opens_whole(version):
    put("progress.json", (SAMPLES / f"progress-{version}.json").read_bytes())
    player = guided()
    player.close()
    latest = json.loads((SAMPLES / "progress-2.json").read_text())
    assert json.loads((home() / "progress.json").read_text()) == latest | {
        "guided": [*latest["guided"], player.store.record.id],
        "positions": latest["positions"] if version == 2 else {},
        "tips": latest["tips"] if version == 2 else [],
    }


def test_every_skill_of_the_first_version_becomes_an_ideas():
    old = {"pass": 2, "stop-moon": 1, "drop-queen": 0, "avoid-queen": 2, "duck": 1, "discard": 0}
    stored = json.dumps({"version": 1, "skills": old}).encode()
    skills = PROGRESS_FORMAT.parse_json(stored, ProgressData).skills
    assert list(skills.values()) == list(old.values())
    assert set(skills) <= set(IDEA_NAMES)


@pytest.mark.parametrize(
    ("text", "told", "is_kept"),
    [("{]", "was damaged", False), ('{"version": 3}', "from a newer Copas", True)],
)
def test_a_damaged_or_newer_record_is_told_of_and_never_lost(text, told, is_kept):
    home().mkdir()
    (home() / "progress.json").write_text(text)
    player = guided()
    player.close()
    assert sum(told in line for line in player.speech) == 1
    assert (home() / ("progress.json" if is_kept else "progress.json.damaged")).read_text() == text
