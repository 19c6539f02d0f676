"""Tests network play with the installed game and server as processes, on this machine only."""

import json
import re
import subprocess
import time
from random import Random

import psutil
import pytest

from copas import Game
from copas.narration.words import Words
from copas.net.server.journal import decode_table
from copas.rules.events import CardPlayed, CardsReceived, HandDealt, RoundStarted
from copas.rules.tricks import Play
from copas.table.moves import make_move, parse_move
from testkit.player import language
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.end_to_end.servers import PipedPlayer, free_port, start_nginx, start_server
from tests.end_to_end.window_game import WindowGame
from tests.net.loopback import FlakyProxy, RawClient

pytestmark = pytest.mark.xdist_group("desktop")
SCRIPT = b"\t\n" * 1500
CARD = re.compile(r"\b[2-9TJQKA][CDSH]\b")


def messages_in(stream):
    """Returns the messages in a server's WebSocket stream. A cut may have torn the last one."""
    data, found = bytes(stream).partition(b"\r\n\r\n")[2], []
    while len(data) >= 2:
        head = {126: 4, 127: 10}.get(data[1], 2)
        size = data[1] if head == 2 else int.from_bytes(data[2:head])
        if data[0] == 0x81 and len(data) >= head + size:
            found.append(json.loads(data[head : head + size]))
        data = data[head + size :]
    return found


def replay(kept):
    game = Game(kept.game.match.rules, int(kept.game.seed))
    happened = game.opening_events
    for move in kept.game.moves:
        happened += make_move(game, *parse_move(move))
    return game, happened


def hidden_cards_in(messages, seat, happened):
    """Returns the leaked cards. A message may name only the next card played, or the seat's own."""
    held, plays, leaks = {}, [], []
    for event in happened:
        if isinstance(event, RoundStarted):
            held[event.number] = own = set()
        elif isinstance(event, HandDealt | CardsReceived) and event.seat == seat:
            own |= set(map(str, event.cards))
        elif isinstance(event, CardPlayed):
            plays.append(f"played {event.seat} {event.card}")
    for message in messages:
        leaks += CARD.findall(json.dumps(message | {"events": None}))
        for line in message.get("events") or ():
            if line.startswith("round"):
                own = held[int(line.split()[1])]
            if plays and line == plays[0]:
                del plays[0]
            else:
                leaks += set(CARD.findall(line)) - own
    return leaks


def test_three_languages_play_a_whole_game_through_cuts_and_kills(sandbox, installed):
    random, port = Random(1), free_port()
    server, proxies = start_server(sandbox, installed, port), [FlakyProxy(port) for _ in range(3)]
    people = []
    for name, lang, line in zip(
        ("Ana", "Bob", "Inés"), ("pt-BR", "en", "es"), proxies, strict=True
    ):
        people.append(
            PipedPlayer(sandbox, installed, line.address("Mesa Um"), name, lang, "--seed 5")
        )
    opener, *guests = people
    opener.hear("Inés entrou na mesa.")
    for guest in guests:
        guest.write(SCRIPT)
    opener.write(b"\n")
    opener.hear("Rodada 1.")
    for step in range(16):
        moves = opener.moves_made()
        opener.write(b"\t\n" * 5 + b"\t")
        wait_for(
            lambda n=moves: opener.moves_made() > n or opener.is_over(), lambda: opener.said()[-5:]
        )
        time.sleep(random.uniform(0, 0.02))
        if step % 4 == 1:
            server.kill()
            server.wait()
            server = start_server(sandbox, installed, port)
        else:
            for line in random.sample(proxies, random.randint(1, 3)):
                line.cut()
    opener.write(SCRIPT)
    for person in people:
        wait_for(person.is_over, lambda p=person: p.said()[-5:])
    [path] = sandbox.folder.glob(f"copas/tables/{port}/*.jsonl")
    kept = decode_table(path.read_bytes())
    game, happened = replay(kept)
    assert game.over and max(game.scores) >= 100
    assert len(kept.game.seed) > 20
    names = [chair.name for chair in kept.game.match.chairs]
    for seat, (person, line) in enumerate(zip(people, proxies, strict=True)):
        words = Words(language(person.lang), False, seat, names[seat + 1 :] + names[:seat])
        plays = [words.play(Play(e.seat, e.card)) for e in happened if isinstance(e, CardPlayed)]
        assert [text for text in person.said() if text in set(plays)] == plays
        assert len(line.streams) >= 3
        for stream in line.streams:
            assert kept.game.seed.encode() not in stream
            assert hidden_cards_in(messages_in(stream), seat, happened) == []
        assert hidden_cards_in(messages_in(line.streams[-1]), (seat + 1) % 4, happened)
        assert person.end() == (0, b"")
        line.close()
    server.terminate()
    assert server.wait(STEP_TIMEOUT) == 0


def test_a_server_has_every_level_think_and_leaves_no_process_behind_when_killed(
    sandbox, installed
):
    server = start_server(sandbox, installed, port := free_port())
    wires = [RawClient(port, f"t{number}") for number in range(9)]
    for wire, level in zip(wires, ["easy", "normal", "hard", *["expert"] * 6], strict=True):
        wire.hello(level=level)
        wire.send("start")
    for helper in psutil.Process(server.pid).children():
        if "spawn_main" in " ".join(helper.cmdline()):
            helper.kill()
    for wire in wires:
        wire.play(lambda view: view.tricks)
        wire.close()
    helpers = psutil.Process(server.pid).children()
    assert len(helpers) >= 2
    server.kill()

    def has_ended(helper):
        try:
            return helper.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(lambda: all(map(has_ended, helpers)), "the helpers to end")


def test_wss_through_nginx_keeps_each_table_on_one_of_two_servers(sandbox, installed):
    ports = [free_port(), free_port()]
    for port in ports:
        start_server(sandbox, installed, port)
    base, certificate = start_nginx(sandbox, ports)
    stranger = subprocess.run(
        [installed, "--terminal", "--name", "Eve", "--join", f"{base}/mesa"],
        env=sandbox.env,
        input=b"",
        capture_output=True,
    )
    assert stranger.returncode == 2
    assert b"cannot be trusted" in stranger.stderr
    sandbox.env["SSL_CERT_FILE"] = str(certificate)
    ana = PipedPlayer(sandbox, installed, f"{base}/gato-azul", "Ana", "pt-BR", "--limit 1")
    bob = PipedPlayer(sandbox, installed, f"{base.upper()}/Gato Azul", "Bob", "fr")
    ana.hear("Bob entrou na mesa.")
    for person in (ana, bob):
        person.write(SCRIPT)
    wait_for(lambda: ana.is_over() and bob.is_over(), lambda: bob.said()[-5:])
    for number in range(24):
        wires = [
            RawClient(url=f"{base}/t{number}", cafile=certificate) for _ in range(1 + (number < 8))
        ]
        assert [wire.hello()["you"] for wire in wires] == [1, 2][: len(wires)]
        for wire in wires:
            wire.close()
    kept = [len(list(sandbox.folder.glob(f"copas/tables/{port}/*.jsonl"))) for port in ports]
    assert sum(kept) == 25
    assert min(kept) > 0


def test_a_window_hosts_copies_the_address_chats_and_plays(sandbox, installed):
    for start in (sandbox.start_screen, sandbox.start_audio, sandbox.start_speech):
        start()
    game = WindowGame(sandbox, [installed], "--lang en --limit 1 --name Ann")
    game.choose("Play with friends")
    game.choose("Host on the home network")
    game.hear("Link copied")
    address = sandbox.run("xclip", "-o", "-selection", "clipboard")
    assert " ".join(address[-3:]) in game.hear("The link is")
    guest = PipedPlayer(sandbox, installed, address, "João", "pt-BR")
    guest.write("mOlá!\n".encode())
    game.hear("João says: Olá!")
    copier = sandbox.start(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE)
    copier.stdin.write("até já\n".encode())
    copier.stdin.close()
    wait_for(lambda: sandbox.run("xclip", "-o", "-selection", "clipboard") != address, "the copy")
    game.ask("m", "o", "k", "space")
    game.press("ctrl+v")
    game.hear("até já")
    game.press("Return")
    guest.hear("Ann diz: ok até já")
    guest.write(SCRIPT)
    game.press("Home", "Return")
    game.hear("Pass 3 cards")
    game.play_until("win", "lose")
    wait_for(lambda: ("en", "João says: Olá!") in sandbox.spoken(), "the speech server")
    game.quit("Down", "Return")
    guest.hear("Ann fechou a mesa.")
