"""Tests that a visitor's seat follows the browser's secret, and nothing else."""

import pytest

from copas.net import limits
from copas.net.server.hosted_table import HostedTable, link_code
from testkit.waiting import wait_for
from tests.net.loopback import RawClient


def come_back(server, page, table="mesa", **options):
    """Opens a new page with the same secret, and waits until it is at the table."""
    again = server.visit(table, page.secret, **options)
    again.wait(lambda: again.hand or again.panel.get("people"))
    return again


def test_a_link_asks_only_for_a_name_and_then_seats_the_visitor(serve):
    server = serve()
    olga = server.open_from_desktop()
    page = server.visit("Mesa")
    assert page.panel["field"]["kind"] == "name"
    for bad, reason in (("  ", "need a name"), ("?!", "a letter or a digit")):
        page.enter(bad)
        assert reason in page.said[-1]
    page.enter("<b>Ana</b>")
    page.wait(lambda: page.panel["people"] == ["Olga", "<b>Ana</b>"])
    assert page.panel["link"]["url"] == f"http://{server.address()}"
    assert not page.find("Listed")
    olga.send("start")
    page.play_one_move()
    assert len(page.hand) == 10


def test_browsers_with_one_name_get_their_own_seats_back_after_a_restart(serve):
    server = serve()
    olga = server.open_from_desktop()
    pages = [server.visit("mesa", name=name) for name in ("Ana", "ana", "Olga")]
    olga.send("start")
    pages[0].play_one_move()
    for page in pages:
        page.wait(lambda page=page: page.hand)
    hands = [page.hand for page in pages]
    assert len({card for hand in hands for card in hand}) == 10 + 13 + 13
    server.restart()
    returned = [come_back(server, page) for page in reversed(pages)][::-1]
    assert [page.hand for page in returned] == hands
    assert not any('"field":{' in frame for page in returned for frame in page.frames)
    stranger = server.visit("mesa", name="Ana 3")
    assert not stranger.hand
    assert len(server.state().game.moves) == 1


@pytest.mark.parametrize("has_stand_in", [False, True])
def test_after_a_crash_only_a_computers_moves_are_called_a_computers(serve, has_stand_in):
    server = serve()
    olga = server.open_from_desktop()
    page = server.visit("mesa", name="Ana")
    olga.send("start")
    page.wait(page.next_tap)
    server.restart()
    records = {path: path.read_bytes() for path in (server.folder / "visitors").iterdir()}
    if has_stand_in:
        server.clients.append(olga_again := RawClient(server.port))
        olga_again.hello("Olga", olga.token)
        olga_again.send("standin", person=2)
    else:
        come_back(server, page).play_one_move()
    wait_for(lambda: server.state().game.moves, "Ana's pass")
    server.stop()
    for path, data in records.items():  # A killed server has not written what was last heard.
        path.write_bytes(data)
    server.start()
    again = come_back(server, page)
    again.settle()
    assert len(again.hand) == 10
    assert any("A computer played" in line for line in again.said) == has_stand_in


def test_a_restart_keeps_the_waiting_room_and_a_lost_file_costs_only_the_name(serve):
    server = serve(has_lobby=True)
    owner = server.visit()
    owner.choose("Open a table")
    owner.enter("Ana")
    owner.wait(lambda: owner.panel.get("link"))
    table = owner.panel["link"]["url"].rpartition("/")[2]
    guest = server.visit(table, name="Bia")
    server.restart()
    guest = come_back(server, guest, table)
    owner = come_back(server, owner, "")
    assert owner.panel["people"] == ["Ana", "Bia"]
    owner.choose("Start with 2 people")
    guest.wait(lambda: guest.hand)
    server.stop()
    for path in (server.folder / "visitors").iterdir():
        path.unlink()
    server.start()
    again = server.visit(table, guest.secret, name="Somebody")
    again.wait(lambda: again.hand == guest.hand)


def test_a_sleeping_phone_is_shown_as_away_and_keeps_its_place(serve, monkeypatch):
    monkeypatch.setattr("copas.web.session.AWAY_SECONDS", 0)
    monkeypatch.setattr(limits, "ABSENCE_TIMEOUT", 0)
    server = serve()
    olga = server.open_from_desktop()
    page = server.visit("mesa", name="Ana")
    page.close()
    olga.until(lambda: [each.present for each in olga.state.people] == [True, False])
    server.sweep()
    olga.send("start")
    olga.until(lambda: olga.state.match)
    assert olga.state.match.chairs[1].name == "Ana"
    again = come_back(server, page)
    again.play_one_move()
    olga.until(lambda: olga.state.people[1].present)


def test_the_language_is_the_browsers_until_another_is_chosen_even_before_the_name(serve):
    server = serve()
    server.open_from_desktop()
    page, other = server.visit("mesa", language="pt-PT"), server.visit("mesa", language="pt-BR")
    assert page.panel["field"]["label"].startswith("Seu nome")
    assert server.app_of(page).context.language is server.app_of(other).context.language
    page.send({"type": "text", "text": "Zé"})
    page.choose("Idioma")
    page.choose("Fran")
    assert (page.panel["field"]["label"][:9], page.panel["field"]["text"]) == ("Votre nom", "Zé")
    page.tap("submit")
    page.wait(lambda: page.panel["people"])
    other.enter("Bia")
    other.wait(lambda: other.panel["people"])
    server.restart()
    for before, tag in ((page, "fr"), (other, "es")):
        again = come_back(server, before, language="es")
        assert server.app_of(again).context.language.tag == tag


@pytest.mark.parametrize("has_lobby", [False, True])
def test_a_link_never_opens_a_table_and_a_miss_counts_against_the_browsers_address(
    serve, monkeypatch, has_lobby
):
    monkeypatch.setattr(limits, "JOIN_ATTEMPTS", limits.Rate(2, 1e-6))
    server = serve(has_lobby=has_lobby)
    server.open_from_desktop()

    def answer(table, address):
        headers = {"X-Forwarded-For": address, "X-Forwarded-Proto": "http"}
        page = server.visit(table, additional_headers=headers)
        page.enter("Ana")
        page.wait(lambda: page.log)
        return page.log[0]

    assert all("no table of that name" in answer(each, "192.0.2.1") for each in ("a", "b"))
    assert "Too many" in answer("mesa", "192.0.2.1")
    assert not (server.folder / "visitors").exists()
    assert "Olga's table" in answer("mesa", "192.0.2.2")
    assert [name for name, _ in server.server.rooms.loaded()] == ["mesa"]


@pytest.mark.parametrize("is_playing", [False, True])
def test_a_hosts_guest_is_told_when_the_host_stops_and_never_the_tables_words(serve, is_playing):
    token = "ab" * 16
    server = serve(hosted=HostedTable("secretwords", token))
    server.clients.append(host := RawClient(server.port, "secretwords"))
    host.hello("Olga", token)
    page = server.visit(link_code(token), name="Ana")
    if is_playing:
        host.send("start")
        page.wait(lambda: page.hand)
    server.stop()
    if is_playing:  # The page is not closed, so it finds the table again by itself.
        page.wait(lambda: "Olga has left. The game goes on when they return." in page.log)
    else:
        assert page.refusal() == "Olga has shut the table."
    assert "secret" not in "".join(page.frames)
