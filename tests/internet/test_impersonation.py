"""Tests that neither knowing a table's words nor watching its relay lets anyone pose as another."""

import json
import sys
import time

from testkit import ROOT
from testkit.internet.network import SimulatedInternet
from testkit.internet.players import PlayerProcess, start_shared_game
from testkit.waiting import STEP_TIMEOUT, wait_for

# A relay sees the key of a table's endpoint, and can dial it, but cannot make the proof.
CALLER = """
import sys
from copas.net.messages import NetError
from copas.net.tunnel import guest, keys

words, relay = sys.argv[1:]
for proof in (lambda self, own: bytes(32), keys.TableKeys.proof):
    keys.TableKeys.proof = proof
    try:
        guest.TunnelDialer(words, [relay], "", lambda key: None)().close()
        print("let in")
    except NetError:
        print("kept out")
"""
# Takes the table's place at a relay, and answers nobody.
SQUATTER = """
import asyncio, sys
from copas.net.tunnel import endpoints, keys

async def squat(words, relay):
    async with endpoints.open_endpoint([relay], keys.TableKeys(words).endpoint_key(relay)):
        await asyncio.Event().wait()

endpoints.run_on_tunnel_thread(squat(*sys.argv[1:])).result()
"""
PUBLIC_KEY = """
import sys
from copas.net.tunnel import host

print(host.public_key(sys.argv[1]).hex())
"""
OLD_WORDS = "pato-piano-lua-mapa-trem"
TAKEN_OVER = "Someone else is using your table's words"


def store_seat(sandbox, name, **fields):
    """Stores a seat at a table found by words, as version 0.2.0 did."""
    (seats := sandbox.folder / name / "seats").mkdir(parents=True)
    (seats / "a.json").write_text(json.dumps({"version": 2, "name": name, "used": 1} | fields))


def test_the_words_do_not_make_a_host_and_the_tables_key_does_not_make_a_guest(sandbox):
    internet = SimulatedInternet(sandbox)
    ana, bia = start_shared_game(internet, [internet.computer(), internet.computer()])
    words, elsewhere = ana.words(), internet.computer()
    caller = elsewhere.wrap_command(sys.executable, "-c", CALLER, words, internet.relays[0].url)
    assert sandbox.run("env", f"PYTHONPATH={ROOT}", *caller).split("\n")[:2] == [
        "kept out",
        "let in",
    ]

    ana.process.kill()
    store_seat(sandbox, "Eva", address=words.replace(" ", "-"), token="e" * 32, hosted=True)
    eva = PlayerProcess(internet, elsewhere, "Eva", "--invite")
    assert eva.words() == words
    assert bia.hear("Connection lost")[0] <= bia.hear("Someone other than the table's host")[0]
    assert not any("Bia" in text for _, text in eva.printed)

    eva.process.kill()
    since = time.monotonic()
    PlayerProcess(internet, ana.computer, "Ana", "--invite").hear("Bia is back")
    bia.hear("Connected again", since)


def test_a_past_guest_cannot_pose_as_the_host_to_a_newcomer_and_the_host_is_told(sandbox):
    internet = SimulatedInternet(sandbox)
    ana = PlayerProcess(internet, internet.computer(), "Ana", "--invite")
    words = ana.words()
    eva = PlayerProcess(internet, internet.computer(), "Eva", "--join", words)
    eva.hear("Waiting room")
    eva.process.stdin.close()
    assert eva.process.wait(STEP_TIMEOUT) == 0
    [seat] = (sandbox.folder / "Eva" / "seats").glob("*.json")
    seat.write_text(json.dumps(json.loads(seat.read_text()) | {"hosted": True}))
    eva = PlayerProcess(internet, eva.computer, "Eva", "--invite")
    assert eva.words() == words
    ana.hear(TAKEN_OVER)

    bia = PlayerProcess(internet, internet.computer(), "Bia", "--join", words)
    bia.hear("those words do not prove who the host is")
    assert bia.process.wait(STEP_TIMEOUT) == 2
    assert not any("Bia" in text for _, text in eva.printed)
    assert not list((sandbox.folder / "Bia").glob("seats/*"))

    since = time.monotonic()
    ana.choose("New words")
    ana.choose("Yes, new words")
    new_words = ana.words(since)
    assert new_words != words
    PlayerProcess(internet, bia.computer, "Bia", "--join", new_words).hear("Ana's table")


def test_a_host_is_told_of_someone_who_takes_its_place_and_answers_nobody(sandbox):
    internet = SimulatedInternet(sandbox)
    del internet.relays[1:]
    ana = PlayerProcess(internet, internet.computer(), "Ana", "--invite")
    squat = internet.computer().wrap_command(
        sys.executable, "-c", SQUATTER, ana.words(), internet.relays[0].url
    )
    sandbox.start(squat, cwd=ROOT)
    # The check takes 50 seconds, in which Ana prints nothing.
    wait_for(
        lambda: any(TAKEN_OVER in text for _, text in ana.printed), TAKEN_OVER, 2 * STEP_TIMEOUT
    )


def test_old_words_serve_a_guest_who_has_pinned_the_host_and_no_newcomer(sandbox):
    internet = SimulatedInternet(sandbox)
    home, token = internet.computer(), "a" * 32
    derive = home.wrap_command(sys.executable, "-c", PUBLIC_KEY, token)
    host_key = sandbox.run("env", f"PYTHONPATH={ROOT}", *derive).strip()
    store_seat(sandbox, "Ana", address=OLD_WORDS, token=token, hosted=True)
    store_seat(sandbox, "Bia", address=OLD_WORDS, token="b" * 32, host_key=host_key)
    ana = PlayerProcess(internet, home, "Ana", "--invite")
    ana.hear("Newcomers cannot join with these words")
    assert ana.words() == OLD_WORDS.replace("-", " ")
    PlayerProcess(internet, internet.computer(), "Bia", "--join", OLD_WORDS).hear("Ana's table")
    caio = PlayerProcess(internet, internet.computer(), "Caio", "--join", OLD_WORDS)
    caio.hear("Ask your friend to update Copas and send new words")
    assert not any("Caio" in text for _, text in ana.printed)
