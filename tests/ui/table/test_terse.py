"""Tests terse verbosity, and turns with only one legal card."""

import pytest

from copas import Rules
from copas.narration.language import available_tags
from copas.table.moves import parse_move
from testkit.listener import SYSTEM_VOICE, Listener
from testkit.player import Player
from tests.rules.positions import deal
from tests.ui.tables import my_turn


def one_round(lang="en", players=4, **chosen):
    player = Player(lang, seed=3, level="easy", rules=Rules(players=players, limit=1), **chosen)
    player.press("space down space down space")
    while not player.view.over:
        player.press("enter")
    return player


def word_count(player):
    ending = next(at for at, said in enumerate(player.output) if said.cue in ("win", "lose"))
    return sum(any(map(str.isalnum, word)) for word in " ".join(player.speech[6:ending]).split())


@pytest.mark.parametrize("lang", available_tags())
@pytest.mark.parametrize("volume", [70, 0])
def test_terse_needs_under_45_percent_of_the_words_of_full(lang, volume):
    terse = one_round(lang, verbosity="terse", volume=volume)
    assert word_count(terse) < 0.45 * word_count(one_round(lang))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_card_can_be_written_down_from_what_terse_says(players):
    player = one_round(players=players, verbosity="terse")
    words, written, trick = player.table.words, [], []
    for said in player.output:
        if said.cue in ("your-turn", "card", "card-discard", "card-heart", "queen") and said.speech:
            named = said.speech.lower().rstrip(".?").removesuffix(", only").split()
            if named[-1] not in ("clubs", "diamonds", "spades", "hearts"):
                named.append(trick[0].split()[1])
            trick.append(" ".join(named[-2:]))
            if len(trick) == players:
                written, trick = written + trick, []
    moves = (parse_move(move)[1] for move in player.table.seat.moves)
    assert written == [words.card(cards[0]) for cards in moves if len(cards) == 1]


def test_the_cues_carry_the_turn_the_own_card_and_a_clean_trick():
    player = my_turn(verbosity="terse")
    assert player.speech[-4:] == ["Anna 2 clubs.", "King.", "4.", "7?"]
    assert player.press("enter")[:2] == ["", ""]
    assert [said.cue for said in player.output[5:7]] == ["card", "trick-clean"]
    assert all(said.braille for said in player.output)
    assert player.press("shift+pageup " + "pagedown " * 5) == ["You 7."]


@pytest.mark.parametrize(
    "chosen", [{"volume": 0}, {"cues_off": ["card", "trick-clean", "your-turn"]}]
)
def test_what_no_cue_will_tell_is_spoken(chosen):
    player = my_turn(verbosity="terse", **chosen)
    assert player.last.speech == "Turn: 7?"
    assert player.press("enter")[:2] == ["7.", "Bruce takes."]


def test_with_no_audio_device_it_is_spoken_too(monkeypatch):
    monkeypatch.setattr(Player, "is_audible", False)
    assert my_turn(verbosity="terse").last.speech == "Turn: 7?"


def test_in_mono_the_taker_of_a_clean_trick_is_named():
    assert my_turn(verbosity="terse", mono=True).press("enter")[:2] == ["", "Bruce takes."]


def test_the_repeat_key_and_a_line_that_was_cut_give_the_brief_words():
    player = my_turn(who=Listener, verbosity="terse")
    player.until_speaking("King", 0.05)
    assert player.listen("x")[0] == "Bruce king."
    assert player.listen("r") == ["Your turn. 7 clubs."]


def test_a_move_with_no_words_still_stops_a_voice_that_keys_do_not_cut():
    player = my_turn(who=Listener, capabilities=SYSTEM_VOICE, verbosity="terse")
    player.wait()
    player.press("h", 0.4)
    assert not any("Diamonds:" in line for line in player.listen("enter"))


def test_f2_goes_round_the_three_verbosities():
    player = my_turn()
    names = [player.ask("f2").split(".")[0] for _ in range(3)]
    assert names == ["Verbosity, brief", "Verbosity, terse", "Verbosity, full"]


# The player has one club, and then a choice of spades.
FORCED = (
    "7C 2D-6D 3S 4S QS 2H-4H AH",
    "2C 3C 5C 6C 8C TC-QC AC 2S 5H-7H",
    "KC 7D-TD 9C 5S-9S 8H 9H",
    "4C JD-AD TS JS KS AS TH-KH",
)


def forced(**chosen):
    return Player(deals=[deal(*FORCED)], rules=Rules(no_passing=True), level="easy", **chosen)


def test_the_turn_says_when_there_is_no_choice_and_waits():
    player = forced()
    assert player.last.speech == "Your turn. 7 of clubs, only choice."
    assert player.last.braille == "7c? only; A:2c B:Kc C:4c"
    assert not player.wait()


@pytest.mark.parametrize(
    ("verbosity", "said"),
    [("full", "You, 7 of clubs, your only choice."), ("terse", "You 7 clubs, forced.")],
)
def test_a_forced_card_can_play_itself_and_is_named(verbosity, said):
    player = forced(auto_play=True, verbosity=verbosity)
    assert player.speech[4] == said
    assert [each.cue for each in player.output].count("your-turn") == 1
    assert len(player.view.legal_cards) > 1


def test_an_enter_meant_for_the_forced_card_plays_nothing_else():
    player = forced(auto_play=True, pace="fast")
    while "only choice" not in player.last.speech:
        player.wait(0.05)
    player.press("enter", 0)
    player.wait()
    assert len(player.view.hand) == 12


def test_undo_passes_over_cards_that_played_themselves():
    player = Player(seed=3, level="easy", auto_play=True, rules=Rules(no_passing=True))
    while True:
        before = player.view
        player.press("enter")
        if len(player.view.hand) < len(before.hand) - 1:
            break
    assert player.view.round_number == 1
    player.press("ctrl+z")
    assert player.view.hand == before.hand
