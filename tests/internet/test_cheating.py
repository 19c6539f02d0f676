"""What the words, or a relay's view of a table, do not give."""

import json
import sys
import time

from tools.internet.players import Player, gather
from tools.internet.world import World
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


def test_the_words_do_not_make_a_host_and_the_tables_key_does_not_make_a_guest(rig):
    world = World(rig)
    ana, bia = gather(world, [world.computer(), world.computer()])
    words, elsewhere = ana.words(), world.computer()
    caller = elsewhere.inside(sys.executable, "-c", CALLER, words, world.relays[0].url)
    assert rig.run("env", f"PYTHONPATH={ROOT}", *caller).split("\n")[:2] == ["kept out", "let in"]

    ana.process.kill()
    seats = rig.folder / "Eva" / "seats"
    seats.mkdir(parents=True)
    own = {"version": 2, "name": "Eva", "token": "e" * 32, "hosted": True, "used": 1}
    (seats / "a.json").write_text(json.dumps(own | {"address": words.replace(" ", "-")}))
    eva = Player(world, elsewhere, "Eva", "--invite")
    assert eva.words() == words
    assert bia.hear("Connection lost")[0] <= bia.hear("Someone other than the table's host")[0]
    assert not any("Bia" in text for _, text in eva.printed)

    eva.process.kill()
    since = time.monotonic()
    Player(world, ana.computer, "Ana", "--invite").hear("Bia is back")
    bia.hear("Connected again", since)
