"""Runs the real `copas --browser`, with a scripted page in place of the browser."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import psutil
import pytest

from copas.cli.main import main
from testkit import ROOT
from testkit.page import ScriptedPage
from testkit.waiting import STEP_TIMEOUT, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the browser is a shell script")
PRIVATE = "Esta página é particular"


class OwnGame:
    """One run of `copas --browser`. The browser that it starts only writes down its arguments.

    It prints "asked" each time that its session has been asked to expire.
    """

    def __init__(self, sandbox, *flags, closed_page_seconds=60):
        self.command_line = sandbox.folder / "command-line"
        self.command_line.unlink(missing_ok=True)
        browser = sandbox.folder / "browser"
        browser.write_text(
            f'#!/bin/sh\necho "$@" > {browser}.out\nmv {browser}.out {self.command_line}'
        )
        browser.chmod(0o700)
        program = (
            "import sys, copas.cli.browser, copas.cli.main\n"
            f"copas.cli.browser.CLOSED_PAGE_SECONDS = {closed_page_seconds}\n"
            "from copas.web.session import BrowserSession as Session\n"
            "expire = Session._expire\n"
            "Session._expire = lambda self: (expire(self), print('asked', flush=True))\n"
            "sys.exit(copas.cli.main.main())"
        )
        self.process = sandbox.start(
            [sys.executable, "-c", program, "--browser", "--level", "easy", *flags],
            env=sandbox.env | {"BROWSER": str(browser)},
            cwd=ROOT,
            stdout=subprocess.PIPE,
        )
        self.link = self.process.stdout.readline().decode().split()[-1]
        self.address, self.key = self.link.split("#")

    def exit_status(self):
        return self.process.wait(STEP_TIMEOUT)


def test_only_the_player_can_learn_the_link_and_only_its_key_opens_the_game(sandbox):
    game = OwnGame(sandbox)
    listening = [c.laddr.ip for c in psutil.Process(game.process.pid).net_connections()]
    assert listening == ["127.0.0.1"]
    wait_for(game.command_line.exists, "the browser to start")
    arguments = game.command_line.read_text().strip()
    assert game.key not in arguments
    redirect = Path(url2pathname(urlsplit(arguments).path))
    assert game.link in redirect.read_text()
    assert redirect.stat().st_mode & 0o077 == 0

    for link in (game.address, f"{game.address}#{game.key[:-1]}", f"{game.address}#é"):
        stranger = ScriptedPage(link, language="pt")
        assert stranger.refusal().startswith(PRIVATE)
        assert len(stranger.frames) == 1

    page = ScriptedPage(game.link)
    page.choose("Yes, I play")
    page.choose("Brisk")
    page.wait(lambda: "Anna 4 clubs." in page.said)
    page.choose("Brisk")
    page.wait(lambda: page.hand)
    assert not redirect.exists()
    # The same browser needs no key again, and another browser with the key gets the same game.
    for link, secret in ((game.address, page.secret), (game.link, "")):
        before, page = page, ScriptedPage(link, secret)
        page.settle()
        assert page.hand == before.hand
        assert "another tab" in before.refusal()


def test_it_uses_the_players_own_files_and_ends_with_the_page_or_by_quit(sandbox):
    first = OwnGame(sandbox, "--new", "--no-passing", closed_page_seconds=0.1)
    page = ScriptedPage(first.link)
    page.press("f6", "f6")
    page.wait(page.next_tap)
    hand = page.hand
    page.play_one_move()
    hand_left = page.hand
    assert len(hand_left) == len(hand) - 1
    page.close()
    assert first.exit_status() == 0
    assert 'pace = "instant"' in (sandbox.folder / "copas/settings.toml").read_text()

    second = OwnGame(sandbox)
    assert second.address == first.address  # So the browser still has the page's own choices.
    assert ScriptedPage(first.link, page.secret, "pt").refusal().startswith(PRIVATE)
    page = ScriptedPage(second.link)
    page.choose("Continue")
    page.wait(lambda: page.hand == hand_left)
    page.press("escape")
    page.choose("Quit")
    assert page.refusal() == "You have left Copas. You can close this page."
    assert not page.closed["may_retry"]
    assert second.exit_status() == 0
    assert not list(sandbox.folder.glob("*.html"))


def test_it_hosts_friends_and_outlives_its_page_while_they_are_at_the_table(sandbox):
    host = OwnGame(sandbox, "--name", "Ana", closed_page_seconds=0.1)
    page = ScriptedPage(host.link)
    page.press("escape")
    page.choose("Play with friends")
    page.choose("Host on the home network")
    page.wait(lambda: page.panel.get("link"))
    guest = ScriptedPage(re.sub(r"//[^:]+", "//127.0.0.1", page.panel["link"]["url"]))
    guest.enter("Bia")
    page.wait(lambda: len(page.panel["people"]) == 2)
    page.close()
    wait_for(lambda: b"asked" in host.process.stdout.readline(), "the session's time to be up")
    page = ScriptedPage(host.address, page.secret)
    page.choose("Start")
    page.wait(lambda: page.hand)
    guest.wait(lambda: guest.hand)

    host.process.terminate()
    assert page.refusal().startswith("You have left Copas.")
    assert host.exit_status() == 0


def test_with_no_browser_and_its_usual_port_taken_it_still_gives_a_link(sandbox):
    first = OwnGame(sandbox)
    sandbox.stop(first.process)
    with socket.create_server(("127.0.0.1", urlsplit(first.link).port)):
        command = [sys.executable, "-m", "copas", "--browser"]
        env = sandbox.env | {"PATH": os.devnull}
        process = sandbox.start(command, env=env, cwd=ROOT, stderr=subprocess.PIPE)
        complaint = process.stderr.readline().decode()
        assert complaint.startswith("Copas could not start a browser.")
        page = ScriptedPage(complaint.split()[-1])
        page.wait(lambda: page.find("Yes, I play"))


@pytest.mark.parametrize("other", [["--terminal"], ["--transcript", "heard.txt"]])
def test_flags_that_it_cannot_honour_are_refused(other, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["--browser", *other]) == 2
    assert "--browser cannot be used with" in capsys.readouterr().err
