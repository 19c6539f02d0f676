"""Tests which sound each thing at the table makes, and from where."""

import pytest

from copas import Rules
from copas.narration.cues import MIDDLE, Cue, SoundPosition
from copas.narration.table_sounds import sound_of
from copas.rules.events import CardPlayed, RoundScored
from copas.rules.scoring import score_trick
from copas.rules.tricks import Play
from copas.rules.view import View
from testkit.player import Player
from tests.rules.positions import cards
from tests.ui.tables import my_turn, passing

JACK = Rules(jack_of_diamonds=True)


def test_cards_sound_from_left_to_right_and_then_from_the_hand_unless_mono():
    def routes(**chosen):
        player = my_turn(**chosen)
        player.press("enter")
        return [said.route for said in player.output if said.cue == "card"][:4]

    assert routes() == [
        (SoundPosition(-1, 1),),
        (SoundPosition(0, 1),),
        (SoundPosition(1, 1),),
        (SoundPosition(0, 0),),
    ]
    assert routes(mono=True) == [()] * 4


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_deal_goes_round_seats_that_each_have_a_place(players):
    route = Player(rules=Rules(players=players)).output[0].route
    dealt = [place for place in route if place != MIDDLE][:players]
    assert len(set(dealt)) == players
    assert dealt[:-1] == sorted(dealt[:-1])


def test_passed_cards_travel_from_the_giver_to_the_receiver():
    player = passing()
    player.press("space down space down space enter")
    gave, got = (said.route for said in player.output if said.cue in ("pass", "cards-received"))
    assert (gave, got) == (
        (SoundPosition(0, 0), SoundPosition(-1, 1)),
        (SoundPosition(1, 1), SoundPosition(0, 0)),
    )


@pytest.mark.parametrize(
    ("trick", "cue"),
    [
        ("2C", "card"),
        ("2C 9C", "card"),
        ("2C 9D", "card-discard"),
        ("2C 9H", "card-heart"),
        ("2H 9H", "card-heart"),
        ("2S QS", "queen"),
        ("2C JD", "jack"),
    ],
)
def test_each_kind_of_card_has_its_sound(trick, cue):
    view = View.before_deal(JACK, 0)
    for seat, card in enumerate(cards(trick), 1):
        view = view.after(event := CardPlayed(seat, card))
    assert sound_of(event, view)[0] == cue


@pytest.mark.parametrize(
    ("trick", "weight"),
    [
        ("AC 2C 3C 4H", "points"),
        ("AC 2H 3H 4H", "some"),
        ("AC QS 3H 4H", "heavy"),
        ("AC JD 3H 4C", "jack"),
        ("AC JD QS 4C", "some"),
    ],
)
def test_a_trick_sounds_by_its_points_and_whose_they_are(trick, weight):
    event = score_trick(JACK, [Play(*play) for play in enumerate(cards(trick))])
    yours, others = (sound_of(event, View.before_deal(JACK, seat)) for seat in (0, 1))
    assert (yours[0], others[0]) == (f"trick-{weight}-yours", f"trick-{weight}-other")
    assert (others[1][0], others[1][-1]) == (MIDDLE, SoundPosition(1, 1))


@pytest.mark.parametrize(
    ("points", "scores", "shooter", "sun", "cue"),
    [
        ((0, 26, 26, 26), (0, 26, 26, 26), 0, False, "moon"),
        ((26, 0, 26, 26), (26, 0, 26, 26), 1, False, "moon-other"),
        ((-26, 26, 26, 26), (-26, 26, 26, 26), 0, True, "sun"),
        ((26, -26, 26, 26), (26, -26, 26, 26), 1, True, "sun-other"),
        ((1, 5, 7, 13), (1, 5, 7, 13), None, False, "lead-taken"),
        ((5, 1, 7, 13), (5, 1, 7, 13), None, False, None),
        ((13, 0, 6, 7), (14, 5, 13, 20), None, False, "lead-lost"),
        ((0, 13, 6, 7), (1, 18, 13, 20), None, False, None),
    ],
)
def test_good_and_bad_rounds_never_share_a_sound(points, scores, shooter, sun, cue):
    event = RoundScored(points, scores, shooter, sun)
    assert sound_of(event, View.before_deal(Rules(), 0))[0] == cue


def test_a_doubled_enter_gets_a_sound_and_no_word():
    player = my_turn(pace="step")
    player.press("space space space space")
    assert player.press("enter enter", gap=0.1) == []
    assert player.cues[-1][1] == "double-press"


def test_a_switch_from_the_first_release_turns_off_all_that_took_its_sounds_place():
    player = Player(rules=Rules(limit=1), level="easy", cues_off=["card"])
    player.tab_and_enter(until=lambda: player.view.over)
    played = {cue for _, cue in player.cues}
    assert "queen" in played
    assert not {cue for cue in played if cue.startswith("card")}


def test_learn_the_sounds_plays_and_names_every_cue_and_every_seat():
    player = Player(deal=False, rules=Rules(players=6))
    player.choose("Help", "Learn the sounds")
    for _ in range(5):
        player.press("enter " + "down " * 11 + "escape down")
    played = [said for said in player.output if said.cue and said.cue != "edge"]
    assert {said.cue for said in played} == set(Cue) - {"edge"}
    assert any(said.speech.startswith("Edge") and said.cue == "edge" for said in player.output)
    seats = played[-6:]
    assert len({said.route for said in seats}) == 6
    assert seats[2].speech == "Bruce, second on your left, 3 of 6"
