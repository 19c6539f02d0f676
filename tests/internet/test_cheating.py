"""What the words, or a relay's view of a table, do not give."""

import json
import sys
import time

from tools.internet.players import Player, gather
from tools.internet.world import World
from tools.rig import PATIENCE, wait_for
from tools.wheel import ROOT

# A relay sees the key of a table's endpoint, and can dial it, but cannot make the proof.
CALLER = """
import sys
from copas.net.messages import Refusal
from copas.net.tunnel import guest, keys

words, relay = sys.argv[1:]
for proof in (lambda self, own: bytes(32), keys.TableKeys.proof):
    keys.TableKeys.proof = proof
    try:
        guest.TunnelDialer(words, [relay], "", lambda key: None)().close()
        print("let in")
    except Refusal:
        print("kept out")
"""
# Takes the table's place at a relay, and answers nobody.
SQUATTER = """
import asyncio, sys
from copas.net.tunnel import endpoints, keys

async def squat(words, relay):
    async with endpoints.bound([relay], keys.TableKeys(words).at_relay(relay)):
        await asyncio.Event().wait()

endpoints.start(squat(*sys.argv[1:])).result()
"""
PUBLIC_KEY = """
import sys
from copas.net.tunnel import host

print(host.public_key(sys.argv[1]).hex())
"""
OLD_WORDS = "pato-piano-lua-mapa-trem"
TAKEN_OVER = "Someone else is using your table's words"


def store_seat(rig, name, **fields):
    """Stores a seat at a table found by words, as version 0.2.0 did."""
    (seats := rig.folder / name / "seats").mkdir(parents=True)
    (seats / "a.json").write_text(json.dumps({"version": 2, "name": name, "used": 1} | fields))


def test_the_words_do_not_make_a_host_and_the_tables_key_does_not_make_a_guest(rig):
    world = World(rig)
    ana, bia = gather(world, [world.computer(), world.computer()])
    words, elsewhere = ana.words(), world.computer()
    caller = elsewhere.inside(sys.executable, "-c", CALLER, words, world.relays[0].url)
    assert rig.run("env", f"PYTHONPATH={ROOT}", *caller).split("\n")[:2] == ["kept out", "let in"]

    ana.process.kill()
    store_seat(rig, "Eva", address=words.replace(" ", "-"), token="e" * 32, hosted=True)
    eva = Player(world, elsewhere, "Eva", "--invite")
    assert eva.words() == words
    assert bia.hear("Connection lost")[0] <= bia.hear("Someone other than the table's host")[0]
    assert not any("Bia" in text for _, text in eva.printed)

    eva.process.kill()
    since = time.monotonic()
    Player(world, ana.computer, "Ana", "--invite").hear("Bia is back")
    bia.hear("Connected again", since)


def test_a_past_guest_cannot_pose_as_the_host_to_a_newcomer_and_the_host_is_told(rig):
    world = World(rig)
    ana = Player(world, world.computer(), "Ana", "--invite")
    words = ana.words()
    eva = Player(world, world.computer(), "Eva", "--join", words)
    eva.hear("Waiting room")
    eva.process.stdin.close()
    assert eva.process.wait(PATIENCE) == 0
    [seat] = (rig.folder / "Eva" / "seats").glob("*.json")
    seat.write_text(json.dumps(json.loads(seat.read_text()) | {"hosted": True}))
    eva = Player(world, eva.computer, "Eva", "--invite")
    assert eva.words() == words
    ana.hear(TAKEN_OVER)

    bia = Player(world, world.computer(), "Bia", "--join", words)
    bia.hear("those words do not prove who the host is")
    assert bia.process.wait(PATIENCE) == 2
    assert not any("Bia" in text for _, text in eva.printed)
    assert not list((rig.folder / "Bia").glob("seats/*"))

    since = time.monotonic()
    ana.choose("New words")
    ana.choose("Yes, new words")
    new_words = ana.words(since)
    assert new_words != words
    Player(world, bia.computer, "Bia", "--join", new_words).hear("Ana's table")


def test_a_host_is_told_of_someone_who_takes_its_place_and_answers_nobody(rig):
    world = World(rig)
    del world.relays[1:]
    ana = Player(world, world.computer(), "Ana", "--invite")
    squat = world.computer().inside(
        sys.executable, "-c", SQUATTER, ana.words(), world.relays[0].url
    )
    rig.start(squat, cwd=ROOT)
    # The check takes 50 seconds, in which Ana prints nothing.
    wait_for(lambda: any(TAKEN_OVER in text for _, text in ana.printed), TAKEN_OVER, 2 * PATIENCE)


def test_old_words_serve_a_guest_who_has_pinned_the_host_and_no_newcomer(rig):
    world = World(rig)
    home, token = world.computer(), "a" * 32
    derive = home.inside(sys.executable, "-c", PUBLIC_KEY, token)
    host_key = rig.run("env", f"PYTHONPATH={ROOT}", *derive).strip()
    store_seat(rig, "Ana", address=OLD_WORDS, token=token, hosted=True)
    store_seat(rig, "Bia", address=OLD_WORDS, token="b" * 32, host_key=host_key)
    ana = Player(world, home, "Ana", "--invite")
    ana.hear("Newcomers cannot join with these words")
    assert ana.words() == OLD_WORDS.replace("-", " ")
    Player(world, world.computer(), "Bia", "--join", OLD_WORDS).hear("Ana's table")
    caio = Player(world, world.computer(), "Caio", "--join", OLD_WORDS)
    caio.hear("Ask your friend to update Copas and send new words")
    assert not any("Caio" in text for _, text in ana.printed)
