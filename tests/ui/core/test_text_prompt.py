"""A text field, as the system's behave."""

from tests.storage.keeping import keeper


def typing(text, **chosen):
    player = keeper(**chosen)
    player.choose("Settings")
    player.choose("Your name")
    player.type(text)
    return player


def answers(player, keys):
    return [player.ask(key) for key in keys.split()]


def test_control_moves_by_a_word_and_says_it():
    player = typing("Ana de Sá")
    assert answers(player, "ctrl+left " * 4) == ["Sá", "de", "Ana", "Ana"]
    assert player.last.cue == "edge"
    assert answers(player, "ctrl+right " * 3) == ["de", "Sá", "End"]


def test_control_erases_a_word_on_either_side_and_shift_changes_nothing():
    player = typing("Ana de Sá Lima")
    assert answers(player, "shift+backspace ctrl+w ctrl+left ctrl+backspace ctrl+delete") == [
        *("a, erased", "Lim, erased", "Sá", "de, erased", "Sá, erased")
    ]
    assert "Your name, Ana, " in player.ask("enter")


def test_nothing_is_erased_beyond_either_end():
    player = typing("Ana")
    player.press("delete ctrl+delete home backspace ctrl+backspace")
    assert "Your name, Ana, " in player.ask("enter")


def test_a_key_with_no_name_leaves_the_answer_to_its_character():
    player = typing("a")
    assert player.press("unknown") == []
    player.type(";")
    assert player.last.speech == ";"


def test_with_no_echo_typing_reaches_only_the_braille_and_the_rest_is_still_said():
    player = typing("Ana", no_typing_echo=True)
    assert [(said.speech, said.braille) for said in player.heard[-2:]] == [("", "An"), ("", "Ana")]
    assert player.ask("backspace") == "a, erased"
