"""Tests what each key at the table says."""

import pytest

from copas import Rules
from testkit.player import Player
from tests.rules.positions import cards, deal
from tests.ui.tables import my_turn, passing


@pytest.mark.parametrize(
    ("key", "english", "portuguese"),
    [
        (
            "c",
            "Anna, 2 of clubs. Bruce, king of clubs. Chloe, 4 of clubs. "
            "Bruce is winning it, with no points. Still to play: you.",
            "Ana, 2 de paus. Bruno, rei de paus. Célia, 4 de paus. "
            "Bruno está levando, sem pontos. Falta jogar: você.",
        ),
        ("1", "Anna, 2 of clubs.", "Ana, 2 de paus."),
        ("3", "Chloe, 4 of clubs.", "Célia, 4 de paus."),
        ("6", "Only 3 cards on the table.", "Só há 3 cartas na mesa."),
        (
            "s",
            "Scores: you 0, Anna 0, Bruce 0, Chloe 0.",
            "Placar: você 0, Ana 0, Bruno 0, Célia 0.",
        ),
        ("t", "Your turn.", "Sua vez."),
        (
            "h",
            "Clubs: 7, 9. Diamonds: 2, 3, 4, 5. Spades: 3, 4, queen. Hearts: 2, 3, 4, ace.",
            "Paus: 7, 9. Ouros: 2, 3, 4, 5. Espadas: 3, 4, dama. Copas: 2, 3, 4, ás.",
        ),
        ("l", "No trick has been taken yet.", "Ninguém levou vaza ainda."),
        ("p", "Nobody has points this round.", "Ninguém tem pontos nesta rodada."),
        (
            "i",
            "Round 1, trick 1 of 13. Hearts are not broken. You hold the queen of spades. "
            "No passing. The game goes to 100 points.",
            "Rodada 1, vaza 1 de 13. Ainda não quebraram copas. Você tem a dama de espadas. "
            "Sem troca. A partida vai até 100 pontos.",
        ),
        ("r", "Your turn. 7 of clubs.", "Sua vez. 7 de paus."),
        ("down", "9 of clubs", "9 de paus"),
        ("up", "7 of clubs, first", "7 de paus, início"),
        ("end", "Ace of hearts, can't play", "Ás de copas, não pode"),
        (
            "right",
            "Diamonds, 4 cards. 2 of diamonds, can't play",
            "Ouros, 4 cartas. 2 de ouros, não pode",
        ),
        (
            "left",
            "Clubs, 2 cards. 7 of clubs, first",
            "Paus, duas cartas. 7 de paus, início",
        ),
        ("end enter", "You must follow clubs.", "É preciso seguir o naipe: paus."),
    ],
)
def test_a_key_answers_at_once_and_interrupts(key, english, portuguese):
    for lang, expected in (("en", english), ("pt-BR", portuguese)):
        player = my_turn(lang)
        assert player.ask(key) == expected
        assert player.last.interrupt
        assert player.last.language == lang


def test_tab_goes_round_the_cards_that_may_be_played():
    player = my_turn()
    assert [player.ask(key) for key in ("tab", "tab", "shift+tab")] == [
        "9 of clubs",
        "7 of clubs",
        "9 of clubs",
    ]


def test_each_edge_of_the_hand_has_a_sound():
    player = my_turn()
    for keys in ("home up", "end down", "end right", "home left"):
        player.press(keys)
        assert player.last.cue == "edge"


def test_the_arrows_go_on_from_the_gap_that_a_played_card_left():
    for key, expected in (("down", "2 of diamonds"), ("up", "7 of clubs")):
        player = my_turn(pace="step")
        player.press("space space space space down enter")
        assert player.ask(key) == expected


def test_the_last_trick_says_who_took_it_first():
    player = my_turn()
    player.press("enter")
    assert player.ask("l") == (
        "Bruce took it. Anna, 2 of clubs. Bruce, king of clubs. Chloe, 4 of clubs. You, 7 of clubs."
    )


def test_scores_come_lowest_first_and_a_minus_is_a_word():
    player = Player(seed=3, rules=Rules(jack_of_diamonds=True))
    player.tab_and_enter(until=lambda: min(player.view.scores) < 0)
    entries = player.ask("s").removeprefix("Scores: ").rstrip(".").split(", ")
    spoken = [int(entry.split(" ", 1)[1].replace("minus ", "-")) for entry in entries]
    assert spoken == sorted(player.game.scores)
    assert not any("-" in speech for speech in player.speech)


def test_each_rule_of_play_is_refused_with_its_reason():
    player = Player(
        deals=[deal("2C AC 2D-QD", "3C-KC KD AD", "2S-AS", "2H-AH")], rules=Rules(no_passing=True)
    )
    assert player.ask("down enter") == "You must open with the 2 of clubs."
    assert player.last.cue == "refusal"

    player = Player(
        deals=[deal("2D-QD QS AH", "2C-AC", "2S-JS KS AS KD", "2H-KH AD")],
        rules=Rules(no_passing=True),
    )
    assert player.ask("end enter") == "No points on the first trick."

    player = Player(
        deals=[deal("AC 2D-QD AH", "2C-KC KD", "2S-AS", "2H-KH AD")], rules=Rules(no_passing=True)
    )
    player.press("enter")
    assert player.ask("end enter") == "Hearts are not broken yet."


def test_marking_counts_down_and_agrees_with_the_card():
    player = passing("pt-BR")
    assert player.ask("space") == "7 de paus, marcado. Faltam duas."
    assert player.ask("right right down down space") == "Dama de espadas, marcada. Falta uma."
    assert player.ask("space") == "Dama de espadas, desmarcada. Faltam duas."
    assert player.last.cue == "unmark"
    assert player.ask("home") == "7 de paus, marcado"


def test_a_fourth_mark_is_refused_and_enter_passes_the_three():
    player = passing()
    player.press("space down space down space down")
    assert player.ask("space") == (
        "3 are marked: 7 of clubs, 9 of clubs and 2 of diamonds. Unmark one first."
    )
    assert player.press("enter")[0] == "Passed to Anna."
    assert list(player.game.view(0).gave) == cards("7C 9C 2D")
    assert "to Anna: 7 of clubs, 9 of clubs and 2 of diamonds. Chloe gave you" in player.ask("i")


def test_enter_never_unmarks():
    player = passing()
    assert player.press("enter enter") == ["Already marked. 2 to go."]


def test_while_passing_t_says_who_has_yet_to():
    assert passing().ask("t") == "Waiting for you to pass."


@pytest.mark.parametrize(
    ("players", "directions"),
    [
        (3, ["Anna, on your left", "Bruce, on your right"]),
        (4, ["Anna, on your left", "Chloe, on your right", "Bruce, across the table"]),
        (
            5,
            [
                *("Anna, on your left", "David, on your right"),
                *("Bruce, second on your left", "Chloe, second on your right"),
            ],
        ),
        (
            6,
            [
                *("Anna, on your left", "Emily, on your right", "Bruce, second on your left"),
                *("David, second on your right", "Chloe, across the table"),
            ],
        ),
    ],
)
def test_each_round_says_where_the_pass_goes(players, directions):
    player = Player(rules=Rules(players=players, limit=1000), level="easy")
    player.tab_and_enter(until=lambda: player.view.round_number == players)
    deals = [said.speech for said in player.output if said.cue == "shuffle"]
    expected = [*(f"Pass 3 cards to {where}." for where in directions), "No passing."]
    assert all(part in speech for part, speech in zip(expected, deals, strict=True))


def test_brief_drops_the_suit_of_a_card_that_follows():
    assert my_turn(verbosity="brief").speech[1:] == [
        "Anna 2 clubs.",
        "Bruce king.",
        "Chloe 4.",
        "Your turn. 7 clubs.",
    ]


def test_the_function_keys_say_the_new_value_and_stop_at_the_ends():
    player = my_turn(pace="normal")
    assert player.ask("f2") == (
        "Verbosity, brief. For example: Anna 4 clubs. Bruce king. Bruce takes 1."
    )
    assert player.ask("f2").startswith("Verbosity, terse.")
    assert player.ask("f2").startswith("Verbosity, full.")
    assert player.ask("f5 f5") == "Pace, step. Space brings each announcement."
    assert (player.ask("f5")[:10], player.last.cue) == ("Pace, step", "edge")
    assert (player.ask("f8"), player.last.volume) == ("Sound volume, 80 percent", 0.8)
    assert player.ask("f7 " * 10) == "Sound volume, 0 percent"


def test_control_stops_speech_and_says_nothing():
    player = my_turn()
    assert (player.press("ctrl"), player.stops) == ([], 1)


def test_the_history_holds_events_and_not_answers():
    player = my_turn()
    assert player.ask("s pageup") == "Your turn. 7 of clubs."
    assert player.ask("pageup") == "Chloe, 4 of clubs."
    assert player.ask("shift+pageup").startswith("Oldest. Playing to 100 points.")
    assert player.ask("pagedown") == "Anna, 2 of clubs."
    assert player.ask("shift+pagedown") == "Latest. Your turn. 7 of clubs."
    assert player.last.cue == "edge"


def test_dead_play_can_be_skipped_and_stays_in_the_history():
    player = Player(seed=2)
    assert player.ask("f") == "You can skip only when nothing left can change a score."
    player.tab_and_enter(until=lambda: any("F skips" in speech for speech in player.speech))
    before, points = player.view.scores, player.view.points
    skipped = player.press("f")
    assert skipped[0] == "Skipping."
    assert skipped[1].startswith("End of the round.")
    assert player.view.scores == tuple(map(sum, zip(before, points, strict=True)))
    while not player.ask("pageup").startswith("End of the round."):
        pass
    assert "the trick." in player.ask("pageup")


def test_before_the_first_trick_p_gives_the_last_rounds_points():
    player = Player(verbosity="brief")
    player.tab_and_enter(until=lambda: player.view.round_number == 2)
    answer = player.ask("p")
    assert answer.startswith("Points last round:")
    assert f"you {player.game.scores[0]}" in answer


def test_a_whole_sentence_names_a_card_in_full_even_when_brief():
    assert "Você tem a dama de espadas." in my_turn("pt-BR", verbosity="brief").ask("i")


def test_while_passing_i_gives_the_marks():
    assert "Marked: 7 of clubs and 9 of clubs." in passing().ask("space down space i")
