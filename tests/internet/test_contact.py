"""Tests when the network is first touched, and what is said when a table cannot be reached."""

import json
import sys

from testkit import ROOT
from testkit.internet.network import Nat, open_internet
from testkit.internet.players import PlayerProcess, play_to_the_end
from testkit.waiting import STEP_TIMEOUT, wait_for

# Dials a table twice, and prints the guest's own key for each attempt.
TWO_TRIES = """
import sys
from copas.net.tunnel import guest, keys

proof = keys.TableKeys.proof
keys.TableKeys.proof = lambda self, own: print(own.hex()) or proof(self, own)
dial = guest.TunnelDialer(sys.argv[1], sys.argv[2:], "", lambda key: None)
dial().close()
dial().close()
"""
# The game, with a bind that never ends. It may also hold the thread that it runs on.
STALLED = """
import asyncio, runpy, threading, iroh

async def bind(options):
    {}

iroh.Endpoint.bind = bind
runpy.run_module("copas", run_name="__main__")
"""
# Answers in a relay's place with a certificate that the system trusts, as an antivirus does.
INSPECTOR = """
import http.server, ssl, sys

context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(*sys.argv[2:])
server = http.server.ThreadingHTTPServer((sys.argv[1], 443), http.server.BaseHTTPRequestHandler)
server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
server.serve_forever()
"""
# Prints the verdict of one check of a table by its host, at each relay.
OWN_CHECK = """
import sys
from copas.net.tunnel import endpoints, host, keys, takeover

async def is_listening():
    return True

async def check(url):
    try:
        return await takeover._is_taken_over(url, is_listening, table_keys, host.public_key(token))
    except TimeoutError:
        return "unreachable"

words, token, *relays = sys.argv[1:]
table_keys = keys.TableKeys(words)
print(*(endpoints.run_on_tunnel_thread(check(url)).result() for url in relays))
"""
UNUSED_WORDS = "jabuti abelha amora anel areia"


def run_script(internet, command):
    return internet.sandbox.run("env", f"PYTHONPATH={ROOT}", "COPAS_TIMEOUT_SCALE=1", *command)


def test_nothing_is_sent_until_the_player_agrees_to_invite_or_join():
    with open_internet() as internet:
        alone = PlayerProcess(internet, internet.computer(), "Caio", "--new", "--limit", 1)
        play_to_the_end([alone])
        assert alone.computer.packets_tried() == 0

        host = PlayerProcess(internet, internet.computer(), "Ana")
        host.choose("Play with friends")
        host.choose("Invite friends")
        host.hear("contacts relay servers")
        assert host.computer.packets_tried() == 0
        host.choose("Go on")
        words = host.words()
        assert host.computer.packets_tried() > 0

        guest = PlayerProcess(internet, internet.computer(Nat.CARRIER), "Bia")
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
    with open_internet() as internet:
        host, gone = (
            PlayerProcess(internet, internet.computer(), name, "--invite")
            for name in ("Ana", "Eva")
        )
        words, old_words = host.words(), gone.words()
        gone.process.kill()
        offline = internet.computer()
        offline.uplink.cut()
        backwards = " ".join(reversed(words.split()))
        expected = {
            PlayerProcess(internet, offline, "Bia", "--invite"): "No relay answers",
            PlayerProcess(internet, offline, "Caio", "--join", words): "No relay answers",
            PlayerProcess(
                internet, gone.computer, "Davi", "--join", old_words
            ): "No table has those words",
            PlayerProcess(
                internet, gone.computer, "Ivo", "--join", backwards
            ): "No table has those words",
        }
        for player, message in expected.items():
            player.hear(message)
            assert player.process.wait(STEP_TIMEOUT) == 2
            assert message in player.printed[-1][1]


def test_a_host_with_no_guest_starts_afresh_at_a_relay_that_is_back():
    """An old endpoint would come back too, but may wait for longer than a guest does."""
    with open_internet() as internet:
        del internet.relays[1:]
        host = PlayerProcess(internet, internet.computer(), "Ana", "--invite")
        words, before = host.words(), host.computer.udp_ports()
        internet.relays[0].restart(after=8)
        # A host also makes an endpoint to dial its own table, so the old one must be gone.
        wait_for(lambda: (now := host.computer.udp_ports()) and not now & before, "a new endpoint")
        PlayerProcess(internet, internet.computer(Nat.CARRIER), "Bia", "--join", words).hear(
            "Waiting room"
        )


def test_each_try_of_a_guests_has_a_key_of_its_own():
    """A relay delivers to a key's newest connection, which may be that of a try given up."""
    with open_internet() as internet:
        words = PlayerProcess(internet, internet.computer(), "Ana", "--invite").words()
        guest = internet.computer().wrap_command(
            sys.executable, "-c", TWO_TRIES, words, internet.relays[0].url
        )
        first, second = run_script(internet, guest).split()
        assert first != second


def test_inviting_and_joining_end_when_iroh_does_not_start():
    with open_internet() as internet:
        computer, players = internet.computer(), []
        for stall in ("await asyncio.Event().wait()", "threading.Event().wait()"):
            program = (sys.executable, "-c", STALLED.format(stall))
            for flags in (["--invite"], ["--join", UNUSED_WORDS]):
                name = f"Ana{len(players)}"
                players.append(PlayerProcess(internet, computer, name, *flags, program=program))
        for player in players:
            player.hear("networking did not answer in time")
            assert player.process.wait(STEP_TIMEOUT) == 2


def test_behind_https_inspection_the_cause_is_told_with_what_works():
    with open_internet() as internet:
        sandbox, address = internet.sandbox, internet.relays[0].address
        certificate, key = sandbox.folder / "inspector.pem", sandbox.folder / "inspector.key"
        sandbox.run(
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Inspector"),
            *("-addext", f"subjectAltName=IP:{address}", "-out", certificate, "-keyout", key),
        )
        sandbox.start(
            internet.backbone.wrap_command(
                sys.executable, "-c", INSPECTOR, address, certificate, key
            )
        )
        wait_for(lambda: internet.backbone.run("ss -Hltn sport = 443"), "the inspector")
        internet.relays.clear()
        computer, env = internet.computer(), {"SSL_CERT_FILE": str(certificate)}
        players = [
            PlayerProcess(
                internet, computer, name, *flags, "--relay", f"https://{address}", env=env
            )
            for name, *flags in (("Ana", "--invite"), ("Bia", "--join", UNUSED_WORDS))
        ]
        for player in players:
            player.hear("inspects HTTPS.*use another network.*joining by address still work")


def test_neither_a_sound_table_nor_a_dead_relay_looks_taken_over():
    with open_internet(delay=0.03, loss=0.03) as internet:
        host = PlayerProcess(internet, internet.computer(Nat.CARRIER), "Ana", "--invite")
        words = host.words()
        host.hear("Waiting room")
        [seat] = (internet.sandbox.folder / "Ana" / "seats").glob("*.json")
        token, urls = json.loads(seat.read_text())["token"], [each.url for each in internet.relays]
        internet.relays[1].power_off()
        check = host.computer.wrap_command(sys.executable, "-c", OWN_CHECK, words, token, *urls)
        assert run_script(internet, check).split() == [
            "False",
            "unreachable",
        ]
        assert not any("Someone else" in text for _, text in host.printed)
