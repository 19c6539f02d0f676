"""When the network is first touched, and what is said when a table cannot be reached."""

import sys

from tools.internet.players import Player, play_to_the_end
from tools.internet.world import Nat, open_world
from tools.rig import PATIENCE, wait_for
from tools.wheel import ROOT

TWO_TRIES = """
import sys
from copas.net.tunnel import guest, keys

proof = keys.TableKeys.proof
keys.TableKeys.proof = lambda self, own: print(own.hex()) or proof(self, own)
dial = guest.TunnelDialer(sys.argv[1], sys.argv[2:], "", lambda key: None)
dial().close()
dial().close()
"""


def test_nothing_is_sent_until_the_player_agrees_to_invite_or_join():
    with open_world() as world:
        alone = Player(world, world.computer(), "Caio", "--new", "--limit", 1)
        play_to_the_end([alone])
        assert alone.computer.packets_tried() == 0

        host = Player(world, world.computer(), "Ana")
        host.choose("Play with friends")
        host.choose("Invite friends")
        host.hear("contacts relay servers")
        assert host.computer.packets_tried() == 0
        host.choose("Go on")
        words = host.words()
        assert host.computer.packets_tried() > 0

        guest = Player(world, world.computer(Nat.CARRIER), "Bia")
        guest.choose("Play with friends")
        guest.choose("Join a table")
        guest.hear("Type the five words")
        guest.write(f"{words}\n")
        guest.hear("contacts relay servers")
        assert guest.computer.packets_tried() == 0
        guest.choose("Go on")
        host.hear("Bia joins the table")
        assert guest.computer.packets_tried() > 0


def test_no_relay_no_host_and_wrong_words_are_each_told():
    with open_world() as world:
        host, gone = (Player(world, world.computer(), name, "--invite") for name in ("Ana", "Eva"))
        words, old_words = host.words(), gone.words()
        gone.process.kill()
        offline = world.computer()
        offline.line.cut()
        backwards = " ".join(reversed(words.split()))
        expected = {
            Player(world, offline, "Bia", "--invite"): "No relay answers",
            Player(world, offline, "Caio", "--join", words): "No relay answers",
            Player(world, gone.computer, "Davi", "--join", old_words): "No table has those words",
            Player(world, gone.computer, "Ivo", "--join", backwards): "No table has those words",
        }
        for player, message in expected.items():
            player.hear(message)
            assert player.process.wait(PATIENCE) == 2
            assert message in player.printed[-1][1]


def test_a_host_with_no_guest_starts_afresh_at_a_relay_that_is_back():
    """An old endpoint would come back too, but may wait for longer than a guest does."""
    with open_world() as world:
        del world.relays[1:]
        host = Player(world, world.computer(), "Ana", "--invite")
        words, before = host.words(), host.computer.udp_ports()
        world.relays[0].restart(after=8)
        wait_for(lambda: host.computer.udp_ports() - before, "a new endpoint")
        Player(world, world.computer(Nat.CARRIER), "Bia", "--join", words).hear("Waiting room")


def test_each_try_of_a_guests_has_a_key_of_its_own():
    """A relay delivers to a key's newest connection, which may be that of a try given up."""
    with open_world() as world:
        words = Player(world, world.computer(), "Ana", "--invite").words()
        guest = world.computer().inside(sys.executable, "-c", TWO_TRIES, words, world.relays[0].url)
        first, second = world.rig.run("env", f"PYTHONPATH={ROOT}", *guest).split()
        assert first != second
