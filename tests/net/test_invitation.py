from random import Random
from string import ascii_lowercase

import pytest

from copas.narration.language import available_tags
from copas.net.address import Address, BadAddress
from copas.net.invitation import Invitation, parse_destination, random_name
from copas.net.limits import MAX_ADDRESS
from copas.ui.friends.word_sharing import invitation_text
from tests.player import language

WORDS = Invitation("jabuti-abelha-amora-anel-areia")


def refusal(typed):
    with pytest.raises(BadAddress) as raised:
        parse_destination(typed)
    return raised.value.message, raised.value.values.get("word")


@pytest.mark.parametrize(
    "typed",
    [
        "jabuti abelha amora anel areia",
        " Jabuti, ABELHA, amora,\r\nanel, areia. ",
        "jabuti-abelha amora-anel-areia",
        "jabutí abelha amora ane\u0301l areia",
        '"jabuti abelha amora anel areia"',
        "jabu ti abelha amora anel areia",
        "[26/12 21:30] Zé: entra aí! jabuti abelha amora anel areia, valeu",
    ],
)
def test_the_words_are_found_as_people_type_dictate_and_paste_them(typed):
    assert parse_destination(typed) == WORDS


@pytest.mark.parametrize("tag", available_tags())
def test_a_whole_invitation_can_be_pasted_back_whatever_its_words(tag):
    words = language(tag).table_words()
    longest = sorted(words, key=len)[-5:]
    for chosen in [longest, *(Random(seed).sample(words, 5) for seed in range(5))]:
        invitation = Invitation("-".join(chosen))
        text = f"[26/12/2026 21:30] Maria da Silva: {invitation_text(language(tag), invitation)}"
        assert parse_destination(text) == invitation


@pytest.mark.parametrize("tag", available_tags())
def test_a_new_name_is_five_different_words_that_read_back(tag):
    name = random_name(language(tag))
    assert len(set(name.split("-"))) == 5
    assert parse_destination(name) == Invitation(name)


def test_a_misspelt_word_is_corrected():
    assert parse_destination("jaboti abelia amora anel areia") == Invitation(WORDS.table, True)


@pytest.mark.parametrize("tag", available_tags())
def test_one_slip_is_corrected_or_named_and_never_leads_to_another_table(tag):
    words, random = language(tag).table_words(), Random(1)
    for _ in range(40):
        meant, *others = random.sample(words, 5)
        at, letter = random.randrange(len(meant)), random.choice(["", *ascii_lowercase])
        typed = meant[:at] + letter + meant[at + 1 :]
        if typed not in words:
            try:
                assert parse_destination(" ".join([typed, *others])).table.split("-")[0] == meant
            except BadAddress as error:
                assert error.values["word"] == typed


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("xyzzy abelha amora anel areia", ("word-unknown", "xyzzy")),
        ("covo abelha amora anel areia", ("word-unsure", "covo")),
        ("jabuti abelha amora anel", ("words-not-five", None)),
        ("jabuti abelha amora anel areia anjo", ("words-not-five", None)),
        ("shall we play a game of it tonight", ("words-not-found", None)),
        ("jabuti " * MAX_ADDRESS, ("address-too-long", None)),
    ],
    ids=range(6),
)
def test_what_is_wrong_with_the_words_is_named(typed, expected):
    assert refusal(typed) == expected


@pytest.mark.parametrize("server", ["192.168.0.5:2613/", "wss://copas.example.org/", "pc-da-ana/"])
@pytest.mark.parametrize("name", [WORDS.table, WORDS.words])
def test_words_after_a_server_are_still_an_address(server, name):
    found = parse_destination(server + name)
    assert (type(found), found.table) == (Address, WORDS.table)
