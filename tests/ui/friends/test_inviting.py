"""Tests what inviting and joining by words sound like. tests/internet has the real tunnel."""

import json
import sys
from hashlib import sha256
from types import SimpleNamespace

import pytest

from copas.cli.flags import parse
from copas.net.messages import NetError
from copas.net.server.rate_limiter import TUNNEL_PEER_PREFIX
from copas.net.transport.in_process_listener import InProcessListener
from copas.net.tunnel.keys import words_match_host
from copas.settings.values import MAX_RELAYS, BadInput
from copas.storage.folders import home
from tests.storage.stores import SAMPLES
from tests.ui.friends.friends import SHORT, MemoryClipboard, play

FRIENDS = "Play with friends"
UNUSED_WORDS = "jabuti abelha amora anel areia"


class Relays:
    """Stands in for the tunnel, by connecting a guest to the table that has the same words."""

    def __init__(self):
        self.tables, self.contacts, self.are_up, self.pins = {}, [], True, []

    def public_key(self, token):
        return sha256(token.encode()).digest()

    def open_tunnel(self, table, token, relays, on_error, on_taken_over):
        self._contact(relays)
        self.take_over = on_taken_over
        self.tables[table] = listener = InProcessListener()
        listener.on_close = lambda: self.tables.pop(table, None)
        return listener

    def dialer(self, table, relays, pinned, on_pinned):
        def dial():
            self._contact(relays)
            if not (listener := self.tables.get(table)):
                raise NetError("no-host")
            return listener.connect_as(f"{TUNNEL_PEER_PREFIX}{id(dial)}")

        self.pins.append(pinned)
        return dial

    def _contact(self, relays):
        self.contacts.append(list(relays))
        if not self.are_up:
            raise NetError("no-relay")


@pytest.fixture
def relays(monkeypatch):
    relays = Relays()
    ends = SimpleNamespace(
        open_tunnel=relays.open_tunnel, public_key=relays.public_key, TunnelDialer=relays.dialer
    )
    for name in ("host", "guest"):
        monkeypatch.setitem(sys.modules, f"copas.net.tunnel.{name}", ends)
    return relays


def store_old_seat(**changes):
    """Stores a seat as version 0.2.0 did, whose words were random, and returns it."""
    seat = json.loads((SAMPLES / "seat-2.json").read_bytes()) | {"unfinished": False} | changes
    (home() / "seats").mkdir(parents=True)
    (home() / "seats" / "old.json").write_text(json.dumps(seat))
    return seat


def invite(host):
    host.choose(FRIENDS, "Invite")
    host.hear("relay servers")
    host.press("enter")
    return host.hear("five words").rpartition(": ")[2].replace(",", "")


def join(guest, text):
    guest.choose(FRIENDS, "Join")
    guest.hear("Type the five words")
    guest.write(text)


def test_an_invitation_is_copied_pasted_in_another_language_and_played(friend, relays, monkeypatch):
    clipboard = MemoryClipboard()
    ana = friend("Ana", rules=SHORT, clipboard=clipboard)
    words = invite(ana)
    assert any(each.braille.startswith(words) for each in ana.output)
    monkeypatch.setenv("COPAS_HOME", str(home() / "bia"))  # Or Ana's first use would be hers.
    bia = friend("Bia", lang="pt-BR", clipboard=clipboard)
    bia.choose("Jogar com amigos", "Entrar")
    bia.hear("cinco palavras")
    bia.press("ctrl+v enter")
    bia.hear("roteador")
    bia.press("enter")
    ana.hear("Bia joins")
    ana.press("enter")
    ana.until(lambda: ana.table and bia.table)
    play([ana, bia], lambda: ana.view.over and bia.view.over)
    assert ana.view.scores == bia.view.scores


@pytest.mark.parametrize("keys", ["escape", "down enter"])
def test_nothing_is_contacted_unless_the_player_goes_on(friend, relays, keys):
    (ana := friend("Ana")).choose(FRIENDS, "Invite")
    assert "router" in ana.hear("cannot read the game")
    ana.press(keys)
    join(bob := friend("Bob"), UNUSED_WORDS)
    bob.hear("cannot read the game")
    bob.press(keys)
    assert (relays.contacts, ana.presenter, bob.presenter) == ([], None, None)


def test_the_same_words_bring_a_group_back_with_no_second_warning(friend, relays):
    words = invite(ana := friend("Ana"))
    ana.close()
    (again := friend("Ana")).choose(FRIENDS, "Invite")
    again.hear(f"Reopen {words}")
    again.press("enter")
    assert again.hear("five words").replace(",", "").endswith(words)
    assert not any("relay" in text for text in again.speech)


def test_new_words_name_the_hosts_key(friend, relays):
    words = invite(ana := friend("Ana"))
    assert words_match_host(words, relays.public_key(ana.saved_seat.token))
    assert not any("older Copas" in text for text in ana.speech)


def test_a_host_with_old_words_is_told_once_that_newcomers_need_new_ones(friend, relays):
    store_old_seat(hosted=True, host_key="")
    for times_told in (1, 0):
        (host := friend("João")).choose(FRIENDS, "Invite")
        host.hear("Reopen gato piano lua mapa trem")
        host.press("enter")
        host.hear("Waiting room")
        assert sum("Newcomers cannot join" in text for text in host.speech) == times_told
        host.close()


@pytest.mark.parametrize("name", ["João", "Jota"])
def test_a_key_pinned_under_old_words_is_used_whatever_the_players_name(friend, relays, name):
    seat = store_old_seat(address=UNUSED_WORDS.replace(" ", "-"))
    friend(name, seat["address"]).hear("No table has those words")
    assert relays.pins == [seat["host_key"]]


def test_a_misspelt_word_is_named_before_any_dialling_and_can_be_mended(friend, relays):
    join(bob := friend("Bob"), "jaboti abelha amora anel xyzzy")
    bob.hear('"xyzzy" is not one of')
    assert relays.contacts == []
    bob.press("ctrl+backspace")
    bob.write("areia")
    bob.hear("Spelling corrected: jabuti abelha amora anel areia.")
    bob.press("enter")
    bob.hear("No table has those words")


def test_an_invitation_that_no_relay_took_leaves_nothing_behind(friend, relays):
    relays.are_up = False
    (ana := friend("Ana")).choose(FRIENDS, "Invite")
    ana.hear("relay servers")
    ana.press("enter")
    ana.hear("No relay answers")
    ana.write_queue.flush()
    assert not list(home().glob("seats/*"))


def test_without_iroh_the_other_ways_are_offered(friend):
    assert "Host on the home network" in friend("Bob", UNUSED_WORDS).hear("not available")


def test_relays_are_typed_in_the_menu_kept_and_used(friend, relays):
    (ana := friend("Ana")).choose(FRIENDS, "Relays")
    ana.write("a_b")
    ana.hear("must be a relay's address")
    ana.press("ctrl+backspace ctrl+backspace ctrl+backspace")
    ana.write("Relay.Example.org/, http://10.0.0.1:3340")
    ana.press("escape")
    invite(ana)
    assert relays.contacts == [["http://10.0.0.1:3340", "https://relay.example.org"]]
    assert ana.preferences.as_settings()["relay"] == relays.contacts[0]


def test_the_relay_flag_is_repeated_up_to_a_limit():
    flags = [f"--relay=r{number}.example.org" for number in range(MAX_RELAYS + 1)]
    assert parse(flags[:2])[1]["relay"] == ["https://r0.example.org", "https://r1.example.org"]
    for bad in (
        flags,
        ["--relay=ftp://a"],
        ["--relay=a:99999"],
        ["--invite", "--join", UNUSED_WORDS],
    ):
        with pytest.raises(BadInput):
            parse(bad)


def type_with_keys(player, text):
    """Types as a keyboard does: each key, and then its character."""
    for character in text:
        player.press({" ": "space", ",": "comma"}.get(character, character.lower()))
        player.type(character)


@pytest.fixture
def at_recent_tables(friend, relays):
    store_old_seat(address="torre-goiaba-fruta-manga-salada")
    (player := friend("Bob", clipboard=MemoryClipboard())).choose(FRIENDS, "Join")
    player.hear("Type or paste words")
    return player


@pytest.mark.parametrize("way", ["typed", "pasted", "pasted in a terminal", "typed after Enter"])
def test_words_go_into_the_field_from_the_menu_of_recent_tables(at_recent_tables, way):
    bob, text = at_recent_tables, "Jabuti, abelha, amora, anel e areia"
    if way == "pasted":
        bob.app.context.clipboard.text = text
        bob.press("down ctrl+v")
    elif way == "pasted in a terminal":
        bob.press("unknown")
        bob.app.type(text)
    else:
        bob.press("enter" if way == "typed after Enter" else "down up")
        type_with_keys(bob, text)
    assert bob.screen.text == text
    assert not any(each.cue == "refusal" for each in bob.output)
    bob.press("enter")
    bob.hear("No table has those words")


def test_the_menu_of_recent_tables_keeps_its_keys(at_recent_tables):
    bob = at_recent_tables
    heard = len(bob.output)
    bob.press("backspace")
    assert len(bob.output) > heard
    assert bob.ask("end").startswith("torre goiaba")
    type_with_keys(bob, "t")
    assert bob.last.speech.startswith("Type or paste words")
    assert bob.ask("down").startswith("torre goiaba")
    assert bob.ask("home escape").startswith(FRIENDS)


def test_words_chosen_among_others_are_said(friend, relays):
    join(bob := friend("Bob"), f"oi amigo {UNUSED_WORDS}")
    bob.hear(f"Using these words: {UNUSED_WORDS}.")


def test_a_host_whose_place_is_taken_is_told_and_gets_new_words(friend, relays):
    words = invite(ana := friend("Ana"))
    (bob := friend("Bob", words)).hear("Waiting room")
    ana.hear("Bob joins")
    relays.take_over()
    assert "choose New words" in ana.hear("Someone else is using your table's words")
    ana.choose("New words", "Yes")
    bob.hear("has shut the table")
    new_words = ana.hear("five words").rpartition(": ")[2].replace(",", "")
    assert new_words != words
    assert list(relays.tables) == [new_words.replace(" ", "-")]
    friend("Bob", new_words).hear("Ana's table")


def test_the_item_that_takes_typing_is_paged_in_braille_like_any_other(at_recent_tables):
    player = at_recent_tables
    player.preferences.output, player.preferences.pace = "braille", "step"
    player.preferences.braille_cells = 14
    player.press("home")
    assert player.last.braille.endswith(" --")
