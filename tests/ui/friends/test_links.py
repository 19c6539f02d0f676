"""Tests a hosted table's link through the host's keys, with guests at desktops and in pages."""

import re
import socket
from urllib.parse import urlsplit

import pytest

from copas.narration.language import available_tags
from copas.net import hosted_link, hosting
from copas.net.local_addresses import LOOPBACK, LocalAddress
from copas.ui.core.ports import OutputCapabilities
from copas.ui.friends.qr_code import qr_rows
from testkit.page import ScriptedPage
from testkit.player import language
from tests.ui.friends.friends import SHORT, MemoryClipboard, play, to_the_turn_of
from tests.ui.friends.test_inviting import FRIENDS, invite, relays, store_old_seat

__all__ = ["relays"]

# The whole of 127/8 is this computer, so each stands for another network of the host's.
WIFI, CABLE = LocalAddress("127.0.0.2", "Wi-Fi"), LocalAddress("127.0.0.3", "Cable")


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    networks = [WIFI]
    monkeypatch.setattr(hosted_link, "local_addresses", lambda: list(networks))
    return networks


@pytest.fixture
def phone():
    """Returns a function that opens a link in a page, and gives a name unless it has a secret."""
    pages = []

    def visit(link, name="", secret=""):
        pages.append(page := ScriptedPage(link, secret))
        if name:
            page.enter(name)
        return page

    yield visit
    for page in pages:
        page.close()


def shown_link(player):
    """Returns the link whose QR code is on the screen, or None."""
    panel = player.app.picture().panel
    if link := panel and panel.link:
        assert link.qr == qr_rows(link.url)
    return link and link.url


def host(friend, **chosen):
    ana = friend("Ana", rules=SHORT, **chosen)
    ana.choose(FRIENDS, "Host")
    ana.hear("Waiting room")
    return ana


def continue_game(friend, before):
    before.close()
    ana = friend("Ana")
    ana.choose("Continue the game with friends")
    ana.until(lambda: ana.table)
    return ana


def deal(ana, page):
    ana.hear("Bia joins the table.")
    ana.press("home enter")
    ana.until(lambda: ana.table)
    page.wait(lambda: page.hand)
    return page.hand


@pytest.mark.parametrize("lang", available_tags())
def test_hosting_says_copies_brailles_and_shows_one_short_link(friend, lang):
    say, clipboard = language(lang), MemoryClipboard()
    ana = friend("Ana", lang=lang, clipboard=clipboard)
    ana.choose(say("menu-friends"), say("menu-host"))
    ana.hear(say("title-waiting-room"))
    assert shown_link(ana) == clipboard.text
    port, code = re.fullmatch(r"http://127.0.0.2:(\d+)/([\d-]{11})", clipboard.text).groups()
    [told] = [each for each in ana.output if each.speech.startswith(say("point-phones"))]
    assert told.braille.startswith(f"127.0.0.2:{port}/{code} ")
    ana.capabilities = OutputCapabilities(speaks=True)
    digits = ", ".join(" ".join(group) for group in code.split("-"))
    assert f"{port}, {say('sign-slash')} {digits}. 2 " in ana.ask("down")
    assert ana.app.picture().panel.items[1].value == f"127.0.0.2:{port}/{code}"


def test_the_code_is_spelt_and_a_terminal_is_not_said_to_show_it(friend):
    ana = host(friend, has_screen=False)
    assert not any("screen" in text for text in ana.speech)
    last = shown_link(ana)[-3:]
    ana.choose("Spell")
    assert ana.ask("end") == f"{', '.join(last)}, end, 5 of 5"


def test_in_mid_game_the_link_is_shown_again_for_the_network_of_the_moment(friend, networks):
    networks[:] = [LocalAddress(LOOPBACK, "")]
    ana = host(friend)
    assert shown_link(ana) is None
    assert any("on no network" in text for text in ana.speech)
    ana.press("enter")
    ana.until(lambda: ana.table)
    networks[:] = [WIFI, CABLE]
    ana.press("escape l enter")
    ana.hear("point their phones at the screen")
    link = shown_link(ana)
    assert ana.ask("right") == "127.0.0.3, Cable"
    assert shown_link(ana) == link.replace(WIFI.host, CABLE.host) != link
    friend("Bob", f"Come and watch: {shown_link(ana)}?from=chat").hear("You are watching")
    ana = continue_game(friend, ana)
    assert shown_link(ana) is None
    ana.press("escape l enter")
    assert CABLE.host in shown_link(ana)


def test_a_table_from_before_links_keeps_its_address_and_gains_a_link(friend):
    with socket.create_server((LOOPBACK, 0)) as spare:
        address = f"{LOOPBACK}:{spare.getsockname()[1]}/gato-piano-lua-mapa-trem"
    store_old_seat(version=1, address=address, hosted=True, host_key="")
    (ana := friend("João")).choose(FRIENDS, "Host")
    ana.choose("Reopen gato")
    ana.hear("Waiting room")
    friend("Bob", address).hear("João's table.")
    friend("Eva", shown_link(ana)).hear("João's table, with Bob.")


def test_a_reopened_table_keeps_its_link_and_a_phones_seat(friend, phone, networks):
    ana = host(friend)
    link = shown_link(ana)
    hand = deal(ana, bia := phone(link, "Bia"))
    networks[:] = [LocalAddress(LOOPBACK, "")]
    ana = continue_game(friend, ana)
    ana.hear("on no network")
    networks[:] = [CABLE, WIFI]
    ana = continue_game(friend, ana)
    ana.hear("The link is the same as before.")
    again = phone(link, secret=bia.secret)
    again.wait(lambda: again.hand)
    assert again.hand == hand


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_after_the_address_changes_the_host_gives_a_phone_its_seat(friend, phone, networks, answer):
    ana = host(friend)
    hand = deal(ana, phone(shown_link(ana), "Bia"))
    networks[:] = [CABLE]
    ana = continue_game(friend, ana)
    ana.hear("The table's link has changed.")
    bia = phone(shown_link(ana), "bia")
    ana.hear("Bia asks for their seat back. To answer, press W.")
    bia.wait(lambda: "give your seat back" in str(bia.picture))
    assert ana.press("w enter")[0].startswith("Is it really Bia?")
    assert not any(f'"{code}"' in frame for code in hand for frame in bia.frames)
    ana.choose(answer)
    bia.wait(lambda: bia.table)
    assert bia.hand == (hand if answer == "Yes" else [])


def test_a_desktop_guest_gets_their_seat_back_too_and_hears_no_old_moves(friend, networks):
    ana = host(friend)
    bob = friend("Bob", shown_link(ana))
    ana.hear("Bob joins")
    ana.press("enter")
    ana.until(lambda: ana.table and bob.table)
    play([ana, bob], lambda: len(bob.view.hand) < 10)
    to_the_turn_of(bob, ana)
    hand = bob.view.hand
    bob.close()
    networks[:] = [CABLE]
    ana = continue_game(friend, ana)
    again = friend("Bob", shown_link(ana))
    ana.hear("Bob asks for their seat back.")
    ana.press("w enter enter escape")
    again.hear("Your ")
    assert again.view.hand == hand
    assert not any("takes the trick" in text or "computer" in text for text in again.speech)
    play([ana, again], lambda: ana.view.over and again.view.over)


def test_five_words_open_no_port_until_asked_and_the_link_keeps_them_secret(
    friend, relays, phone, monkeypatch
):
    opened, listen = [], hosting.open_listening_socket
    monkeypatch.setattr(
        hosting, "open_listening_socket", lambda port: opened.append(port) or listen(port)
    )
    words = invite(ana := friend("Ana", rules=SHORT))
    (bob := friend("Bob", words)).hear("Waiting room")
    assert (opened, shown_link(ana)) == ([], None)
    ana.choose("Link for phones")
    link = shown_link(ana)
    ana.press("escape")
    assert shown_link(ana) == link
    assert link.removeprefix("http://") in ana.app.picture().panel.notes
    hand = deal(ana, bia := phone(link, "Bia"))
    bob.until(lambda: bob.table)
    assert [chair.name for chair in bob.session.state.match.chairs[:3]] == ["Ana", "Bob", "Bia"]
    sent = link + "".join(bia.frames)
    assert not re.search(".{0,2}".join(words.split()[:2]), sent)
    bob.close()

    ana = continue_game(friend, ana)  # A phone is waiting, so the port opens again by itself.
    again = phone(link, secret=bia.secret)
    again.wait(lambda: again.hand)
    assert (again.hand, opened) == (hand, [0, urlsplit(link).port])


def test_between_games_a_link_is_added_again_by_choice_and_a_failure_is_told(
    friend, relays, monkeypatch
):
    invite(ana := friend("Ana"))
    ana.choose("Link for phones")
    link = shown_link(ana)
    ana.close()
    (ana := friend("Ana")).choose(FRIENDS, "Invite")
    ana.choose("Reopen")
    ana.hear("Waiting room")
    with socket.create_server((LOOPBACK, urlsplit(link).port)) as other_program:
        monkeypatch.setattr(hosting, "PORTS", [other_program.getsockname()[1]])
        assert ana.choose("Link for phones")[0].startswith("The link cannot be added: ")
    assert shown_link(ana) is None
    ana.press("enter")
    assert shown_link(ana) == link
