"""Tests the settings in the menus, in settings.toml, and in that file as people edit it."""

import tomllib
from random import Random

import pytest

from copas import Rules
from copas.cli.flags import parse
from copas.narration.language import available_tags
from copas.rules.variant import SWITCHES
from copas.settings.commands import COMMANDS
from copas.settings.loading import Settings
from copas.settings.preferences import SETTINGS
from copas.storage.folders import home
from copas.storage.settings_text import apply_changes, parse_entries
from copas.ui.menus.key_prompt import KeyPrompt
from copas.ui.menus.setting_items import GAME_SETTINGS, setting_item
from testkit.player import language
from tests.storage.saving_players import SAMPLES, files, finish_a_game, put, saving_player

OWN_SCREENS = {
    "name": ["Your name"],
    "opponents": ["Opponents", "Name 1"],
    "levels": ["Opponents", "Level of Anna"],
    "cues_off": ["Sounds", "Each sound", "Shuffle"],
}
SAMPLE = (SAMPLES / "settings-1.toml").read_text(encoding="utf-8")


def text():
    return (home() / "settings.toml").read_text(encoding="utf-8")


def in_settings(*items, **chosen):
    player = saving_player(**chosen)
    player.choose("Settings", *items)
    return player


def read(data):
    """Reads `data` as settings.toml, and returns the values and the warnings in English."""
    put("settings.toml", data)
    settings = Settings()
    settings.read()
    preferences = settings.preferences({}, language(settings.language or "en"))
    return preferences.as_settings(), [warning(language("en")) for warning in settings.warnings]


def test_the_kept_sample_reads_as_toml_says_and_has_every_setting():
    values, warnings = read(SAMPLE)
    expected = tomllib.loads(SAMPLE)
    expected |= {f"keys.{name}": key for name, key in expected.pop("keys").items()}
    # The sample never changes, so each setting added since is listed here with its default.
    expected |= {"moon-warning": False, "queen-warning": False}
    expected |= {"whole-tricks": False, "braille-cells": 40, "no-typing-echo": False}
    expected |= {"voice-speed": 0, "relay": [], "type-size": "medium"}
    expected |= {"no-positions": False, "auto-play": False, "one-key-moves": False}
    # So is the spare key of each newer command whose default key the sample uses for another.
    expected |= {"keys.unseen": "b", "keys.review": "d", "keys.chat": "g", "keys.people": "h"}
    expected |= {"keys.duck": "j", "keys.what-if": "k"}  # B, D and G went to earlier commands.
    expected |= {"keys.phrases": "n", "keys.rank": "x"}
    # A house rule that is newer than the sample is off.
    expected = {switch.replace("_", "-"): False for switch in SWITCHES} | expected
    assert {"version": 1} | values == expected
    assert warnings == []


@pytest.mark.parametrize(
    "saved",
    [
        *(SAMPLE.encode(each) for each in ("utf-8-sig", "utf-16", "cp1252")),
        f"\ufeff{SAMPLE}".encode("utf-16-be"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("pace = ", "  PACE=").replace('"fast"', '"Fast"').replace("true", "TRUE"),
        SAMPLE.replace("pt-BR", "pt_br")
        .replace("hand-order", "Hand_Order")
        .replace("[keys", "[Keys"),
        SAMPLE.replace("= 6", '= "6"').replace("= true", '= "yes"'),
        SAMPLE.replace('"fast"', "fast # no quotes").replace('"Zé"', "“Zé”"),
        SAMPLE.replace('["card", "edge"]', "[\n  'card', # ]\n  'edge',\n]"),
    ],
    ids=range(10),
)
def test_a_file_reads_alike_however_it_was_saved_or_typed(saved):
    assert saved not in (SAMPLE, SAMPLE.encode())
    assert read(saved) == read(SAMPLE)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("players = 7", 'players must be 3, 4, 5 or 6, not "7".'),
        ("mono = maybe", 'mono must be true or false, not "maybe".'),
        ('name = "Zé', "it should be a name, an equals sign and a value"),
        ("cues-off = [", "it should be a name, an equals sign and a value"),
        ("cues-off = " + "[" * 900, "it should be a name, an equals sign and a value"),
        ("what is this", "it should be a name, an equals sign and a value"),
        ("pase = 'fast'", 'there is no setting called "pase".'),
        ("limit = [1, 2]", "limit takes one value, not a list."),
        ("keys.scores = 'c'", "the key for scores is already the key for table."),
        ("keys.scores = 'alt+x'", '"alt+x" cannot be the key for scores.'),
    ],
    ids=range(10),
)
def test_a_bad_line_costs_only_itself_is_named_and_is_never_erased(line, why):
    values, [warning] = read(f"volume = 30\n{line}\nrate = 2 # Mine.\n")
    assert warning.startswith(f"Line 2 of settings.toml is ignored: {why}")
    assert (values["volume"], values["rate"]) == (30, 2)
    player = in_settings("Sounds", "Mono")
    player.press("escape")
    player.choose("Speech and braille", "Rate")
    assert warning in player.speech
    player.close()
    assert line in text()
    assert "rate = 3 # Mine.\n" in text()
    assert saving_player().preferences.mono


def test_a_change_is_kept_but_a_flag_is_not():
    put("settings.toml", '# Top.\npace = "slow"  # Why.\n\n# Mine.\n[keys]\nhand = "m"\n')
    player = saving_player(players=5, verbosity="brief", pace="fast")
    player.press("f5")
    player.choose("Set up a game")
    player.choose("Jack")
    player.close()
    assert text() == (
        '# Top.\npace = "normal"  # Why.\nversion = 1\njack-of-diamonds = true\n\n'
        '# Mine.\n[keys]\nhand = "m"\n'
    )
    assert saving_player().preferences.rules == Rules(jack_of_diamonds=True)


def test_the_deck_for_six_is_kept_in_the_file_while_there_are_fewer_players():
    player = saving_player()
    player.choose("Set up a game")
    player.press("down right right")
    player.choose("Six-player deck")
    player.press("home down left")
    player.close()
    assert read(text())[1] == []
    assert saving_player().preferences.rules == Rules(players=5)
    assert saving_player(players=6).preferences.rules == Rules(players=6, deck="no-twos")


# The relays are set in the menu for playing with friends.
@pytest.mark.parametrize("name", [name for name in SETTINGS if name != "relay"])
def test_every_setting_can_be_changed_in_a_menu_and_is_kept(name):
    player, key = saving_player(pace="normal"), name.replace("_", "-")
    before = player.preferences.as_settings()
    player.choose("Set up a game" if name in GAME_SETTINGS else "Settings")
    if name in ("deck", "lowest_club_opens"):
        player.press("down right right")
    if name == "lowest_club_opens":
        player.choose("Six-player deck")
    if name in OWN_SCREENS:
        player.choose(*OWN_SCREENS[name])
        player.type("Zé")
        player.press("enter" if player.screen.takes_raw_keys else "tab")
    else:
        if group := SETTINGS[name].group:
            player.choose(language("en")(f"settings-{group}"))
        player.go_to(language("en")(f"option-{key}"))
        player.press("right" if name == "voice_speed" else "enter")
    player.close()
    chosen = player.preferences.as_settings()
    assert chosen[key] != before[key]
    assert read(text()) == (chosen, [])


@pytest.mark.parametrize("name", [name for name, row in SETTINGS.items() if row.menu_values])
def test_every_step_of_a_setting_has_its_words_and_can_be_given_as_a_flag(name):
    for value in SETTINGS[name].menu_values:
        flag = f"--{name.replace('_', '-')}"
        given = {} if value is False else parse([flag if value is True else f"{flag}={value}"])[1]
        for tag in available_tags():
            preferences = Settings().preferences({"players": 6} | given, language(tag))
            assert name == "lang" or preferences.value_of(name) == value
            assert setting_item(preferences, name).value()


@pytest.mark.parametrize("damage", [bytes(50), b"#" * 300_000], ids=range(2))
def test_damaged_settings_are_set_aside_and_the_last_good_ones_used(damage):
    in_settings("Sounds", "Mono").close()
    values, [warning] = read(damage)
    assert values["mono"]
    assert "set aside as settings.toml.damaged" in warning
    assert [path.read_bytes() for path in files("*.damaged")] == [damage]


def test_settings_from_a_newer_release_are_left_alone():
    put("settings.toml", newer := "version = 2\nvolume = 30\nhologram = true\n")
    player = in_settings("Sounds", "Mono")
    player.close()
    assert (text(), player.preferences.volume) == (newer, 30)
    assert [s for s in player.speech if "settings" in s.lower() and "newer" in s] == player.speech[
        1:2
    ]


def test_a_name_is_typed_with_echo_and_stays_text():
    player = in_settings("Your name")
    player.type('Ze\u0301 "x')
    assert player.speech[-6:] == ["capital Z", "e", "é", "Space", '"', "x"]
    assert player.ask("backspace") == "x, erased"
    player.type("\r\x1b{ $a }\\")
    assert player.ask("enter").startswith('Settings. Your name, Zé "{ $a }\\, ')
    player.close()
    assert saving_player(deal=True).ask("s").startswith('Scores: Zé "{ $a }\\ 0, Anna 0')


def test_a_name_has_a_limit_and_escape_keeps_the_old_one():
    player = in_settings("Your name", name="Old")
    player.type("a" * 41)
    assert player.last.speech == "A name can have at most 40 characters."
    assert "Your name, Old" in player.ask("escape")


def test_each_opponent_has_its_own_name_and_level():
    player = in_settings("Opponents", "Level of Bruce", "Name 1")
    player.type("Vó")
    player.press("enter")
    player.close()
    player = saving_player(deal=True)
    assert "From your left: Vó, Bruce and Chloe." in player.speech[0]
    assert player.store.record.levels == ("normal", "hard", "normal")


def test_a_cue_that_is_off_is_not_played_and_the_others_are():
    in_settings("Sounds", "Each sound", "Card played").close()
    player = saving_player(deal=True)
    player.press("tab enter " * 8)
    assert {"card", "your-turn"} & {said.cue for said in player.output} == {"your-turn"}


@pytest.mark.parametrize(
    ("order", "first", "next_suit", "hand"),
    [
        ("high-first", ["Ace of clubs", "9 of clubs"], "Diamonds, 3 cards. Queen", "Clubs: ace, 9"),
        ("bridge", ["Queen of spades", "8 of spades"], "Hearts, 4 cards. King", "Spades: queen, 8"),
        ("by-rank", ["3 of clubs", "3 of diamonds"], "Spades, 3 cards. 6", "Clubs: 3, 9"),
    ],
)
def test_the_hand_is_walked_and_read_in_the_order_chosen(order, first, next_suit, hand):
    player = saving_player(deal=True, hand_order=order)
    assert [player.ask("home"), player.ask("down")] == first
    assert player.ask("right").startswith(next_suit)
    assert player.ask("h").startswith(hand)


def test_a_rebound_key_works_is_kept_and_help_and_messages_follow():
    player = in_settings("Change the keys", "Choosing a card", "Mark or unmark")
    assert "Mark or unmark a card to pass: Control+M" in player.ask("ctrl ctrl+m")
    player.close()
    player = saving_player(deal=True)
    assert "Control+M marks" in player.speech[0]
    assert player.press("space") == ["No command."]
    assert player.ask("ctrl+m").startswith("3 of clubs, marked")
    assert player.ask("f1 down down down").startswith("Mark or unmark a card to pass: Control+M")


def test_a_clash_is_announced_and_a_second_press_swaps_and_the_usual_keys_come_back():
    player = in_settings("Change the keys", "Questions", "Last trick")
    assert player.ask("c").startswith("C, in use for: Cards on the table.")
    assert player.press("c")[0] == "Cards on the table: L."
    player.close()
    assert saving_player(deal=True).ask("l") == "No cards on the table."
    player = in_settings("Change the keys", "Restore", "Yes")
    player.close()
    assert tomllib.loads(text())["keys"] == {}


def test_the_six_card_keys_are_asked_for_in_turn_and_escape_undoes_them():
    player = in_settings("Change the keys", "Questions", "One card")
    assert player.ask("backspace f10").startswith("Press the key for card 3")
    assert "sixth: 1 to 6" in player.ask("escape")
    answer = player.ask("enter backspace f10 x f11 f12 comma")
    assert "sixth: Backspace, F10, X, F11, F12 or Comma" in answer


def test_no_rebinding_leaves_a_clash():
    random, player = Random(1), in_settings("Change the keys")
    keys = ["enter", "space", "down", "tab", "c", "1", "2", "f1", "x", "pageup", "home"]
    for _ in range(300):
        command = random.choice(COMMANDS)
        player.app.context.open(prompt := KeyPrompt(player.app.context, command))
        key = random.choice(keys)
        prompt.press(key)
        if player.last.cue == "refusal":
            prompt.press(key)
        assert player.preferences.keys.find_conflict() is None
    assert len(player.preferences.keys.overrides) > 20


def test_a_new_command_gives_way_only_to_bindings_that_stand():
    values, warnings = read('[keys]\ntable = "h"\nturn = "e"\npoints = "c"\n')
    assert len(warnings) == 2
    assert {key: value for key, value in values.items() if key.startswith("keys.")} == {
        "keys.turn": "e",
        "keys.review": "b",
        "keys.phrases": "j",
    }


def test_no_mangled_file_breaks_the_reader_or_a_change():
    random = Random(1)
    pieces = [*"\"'[]#=,\\\n.{} “", "\n[keys]\n", "\\u", "\\ud800", "9" * 5000, "²", "\u2028"]
    for _ in range(400):
        mangled = list(SAMPLE)
        for _ in range(random.randrange(1, 12)):
            at = random.randrange(len(mangled))
            mangled[at : at + random.randrange(3)] = random.choice(pieces)
        values, warnings = read(mangled := "".join(mangled))
        assert values.keys() >= {"lang", "players"}
        assert len(warnings) <= 6
        changed = {
            e.key: e.value
            for e in parse_entries(
                apply_changes(mangled, [*parse_entries(mangled)], {"volume": 10})
            )
        }
        assert changed == {e.key: e.value for e in parse_entries(mangled)} | {"volume": "10"}


@pytest.mark.parametrize("lang", available_tags())
def test_no_run_of_keys_through_the_menus_crashes_or_spoils_the_files(lang):
    finish_a_game()
    random, player = Random(lang), saving_player(lang, level="easy")
    keys = [
        *["enter", "down", "down", "up", "escape"] * 4,
        *["left", "right", "end", "home", "tab", "s", "x", "f2"],
    ]
    for step in range(2500):
        if step % 60 == 0:
            player.preferences.keys.overrides = {}
            while player.screen.stays_on_top:
                player.press("escape")
            player.app.context.actions.main_menu()
            player.press("down " * random.randrange(1, 8))
        player.loop.stopped = player.app.context.speaker.is_closing = False
        player.press(key := random.choice(keys), gap=0.4)
        player.type(key[:1])
    player.close()
    assert len({speech.split(".")[0] for speech in player.speech}) > 150
    assert read(text())[1] == []
    assert files("**/*.damaged") == []


def test_a_setting_added_at_the_end_counts_even_under_a_table():
    values, warnings = read(
        '[keys]\nverbosity = "f3"\nplayers = 5\nverbosity = "brief"\n[settings]\nname =\n'
        'opponents = "Ana", "Bia"\n'
    )
    assert warnings == []
    assert (values["keys.verbosity"], values["verbosity"], values["players"]) == ("f3", "brief", 5)
    assert values["opponents"] == ["Ana", "Bia", "", "", ""]


def test_a_bad_item_in_a_list_costs_only_itself_and_stays():
    values, [warning] = read('cues-off = ["card", "crad", "edge"]\n')
    assert values["cues-off"] == ["card", "edge"]
    assert warning.startswith("In line 1 of settings.toml, one value is ignored")
    in_settings("Sounds", "Each sound", "Card played", "Shuffle").close()
    assert tomllib.loads(text())["cues-off"] == ["crad", "edge", "shuffle"]


def test_changing_one_opponent_leaves_what_a_flag_hid_or_another_copy_changed():
    put("settings.toml", 'levels = ["easy", "normal", "easy"]\n')
    first, second = (in_settings("Opponents", level="normal") for _ in range(2))
    for player, item, name in ((first, "Name 1", "Zeca"), (second, "Name 2", "Bia")):
        player.choose(item)
        player.type(name)
        player.press("enter")
    second.choose("Level of Bia")
    first.close()
    second.close()
    assert tomllib.loads(text())["opponents"] == ["Zeca", "Bia", "", "", ""]
    assert tomllib.loads(text())["levels"] == ["easy", "hard", "easy", "", ""]


def test_a_file_edited_by_hand_has_a_last_good_copy_too():
    put("settings.toml", "players = 5\n")
    settings = Settings()
    settings.file.save_backup()
    settings.write_queue.flush()
    assert read(bytes(12))[0]["players"] == 5


def test_no_usual_name_is_used_twice_at_a_table():
    put("settings.toml", 'name = "chloe"\nopponents = ["Bruce"]\n')
    assert "From your left: Bruce, Anna and David." in saving_player(deal=True).speech[0]


def test_a_rebinding_neither_drops_a_second_key_nor_hands_out_control_alone():
    player = in_settings("Change the keys", "Menus", "Choose the item")
    assert "Enter or Space" in player.ask("enter")
    player.press("escape")
    player.choose("Speech, pace", "Stop speech")
    assert player.ask("down down") == "That key cannot be used. Press another."


@pytest.mark.parametrize(
    ("lang", "line", "heard"),
    [
        ("en", 'opponents = ["Bia", "Bia", "bia."]', "Bia, Bia 2 and bia. 3"),
        ("en", 'opponents = ["You"]', "You 2, Bruce and Chloe"),
        ("en", 'name = "Ana"\nopponents = ["\u0410na"]', "\u0410na 2, Bruce and Chloe"),
        ("pt-BR", 'opponents = ["", "Voce"]', "Ana, Voce 2 e Célia"),
    ],
)
def test_opponents_that_sound_alike_are_told_apart(lang, line, heard):
    put("settings.toml", line)
    assert f": {heard}." in saving_player(lang, deal=True).speech[0]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("\u3164", "A name needs a letter or a digit."),
        ("a\u0007", "A name cannot have control characters."),
        ("\U0001f469\u200d\U0001f4bb", "A name cannot have invisible characters, such as the one"),
        ("a" * 41, "A name can have at most 40 characters."),
    ],
    ids=range(4),
)
def test_a_bad_name_is_refused_with_its_true_cause(name, why):
    values, [warning] = read(f'name = "{name}"')
    assert (values["name"], why in warning) == ("", True)


def test_a_blank_name_is_refused_as_it_is_typed():
    player = in_settings("Your name")
    player.type("\u3164.")
    assert player.ask("enter") == "A name needs a letter or a digit."
