"""Tests opening the manual from Help, with a script that stands in for the browser."""

import os
import re
import sys

import pytest

from copas.cli.app_setup import open_in_browser
from copas.devices import default_browser
from copas.narration.language import available_tags
from copas.resources import LOCALES
from copas.storage.folders import home
from testkit.player import Player, language
from testkit.waiting import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The stand-ins are Linux's.")
OPENED = "The manual is open in your browser."


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Gives the only folder on the PATH, so that no real browser can start."""
    folder = tmp_path / "my programs"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    for name in ("BROWSER", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return folder


def stand_in(folder, name, then="exit 0"):
    """Makes a noisy program, and returns the file to which it adds its arguments."""
    (folder / name).write_text(f'#!/bin/sh\necho "$@" >> "$0.log"; echo a; echo b >&2; {then}\n')
    (folder / name).chmod(0o700)
    return folder / f"{name}.log"


def at_the_item(tag="en"):
    player = Player(tag, deal=False, open_in_browser=open_in_browser)
    player.go_to(language(tag)("menu-help"), language(tag)("menu-manual"))
    return player


def page_of(tag):
    return home() / "exports" / f"Manual {tag}.html"


@pytest.mark.parametrize("tag", available_tags())
def test_the_manual_opens_in_the_players_language(tag, programs, monkeypatch, capfd):
    log = stand_in(programs, "browser")
    monkeypatch.setenv("BROWSER", str(programs / "browser"))
    player = at_the_item(tag)
    assert player.press("enter") == [language(tag)("manual-opened")]
    assert len(player.last.braille or player.last.speech) <= 40
    assert log.read_text().split() == [page_of(tag).as_uri()]
    page = page_of(tag).read_text(encoding="utf-8")
    assert f'<html lang="{tag}">' in page
    assert language(tag)("menu-manual") in page
    assert all(f'id="{link[1:]}"' in page for link in re.findall(r'href="([^"]*)"', page))
    assert capfd.readouterr() == ("", "")


def test_keys_work_while_it_opens_and_it_opens_once(programs, monkeypatch):
    log = stand_in(programs, "browser")
    monkeypatch.setenv("BROWSER", "missing:'unclosed:browser --tab %s --last")
    player = at_the_item()
    player.loop.hold_work()
    assert player.press("enter") == player.press("enter") == ["Loading."]
    assert player.ask("escape").startswith("Main menu.")
    player.loop.release_work()
    assert player.wait() == [OPENED]
    assert log.read_text() == f"--tab {page_of('en').as_uri()} --last\n"


def test_a_browser_that_goes_on_running_has_opened_it(programs, monkeypatch):
    os.mkfifo(leave := programs / "leave")
    log = stand_in(programs, "browser", f'read line < "{leave}"')
    monkeypatch.setenv("BROWSER", "browser")
    monkeypatch.setattr(default_browser, "_SECONDS_TO_FAIL", 0.01)
    said = at_the_item().press("enter")
    wait_for(log.exists, "the browser")
    leave.write_text("\n")
    assert said == [OPENED]


def test_a_failure_gives_the_file_and_no_text_browser_is_tried(programs, monkeypatch):
    logs = [stand_in(programs, name) for name in ("lynx", "w3m", "xdg-open")]
    broken = stand_in(programs, "broken", "exit 3")
    monkeypatch.setenv("BROWSER", "lynx:broken")
    monkeypatch.setenv("TERM", "xterm")
    player = at_the_item()
    assert player.press("enter") == [
        f"No browser could be opened. The manual is in this file: {page_of('en')}"
    ]
    assert player.last.cue == "refusal"
    assert broken.exists()
    assert not any(log.exists() for log in logs)
    monkeypatch.setenv("DISPLAY", "stand-in")
    assert player.press("enter") == [OPENED]
    assert [log.exists() for log in logs] == [False, False, True]
    assert list(page_of("en").parent.iterdir()) == [page_of("en")]


def test_a_folder_that_cannot_be_written_is_named_with_the_manuals_text(programs):
    home().mkdir(exist_ok=True)
    (home() / "exports").touch()
    [said] = at_the_item().press("enter")
    assert said.startswith(f"The manual could not be saved as {page_of('en')}: ")
    assert said.endswith(str(LOCALES / "en" / "manual.md"))


def test_the_download_opens_the_page_that_it_carries(programs, monkeypatch):
    log = stand_in(programs, "browser")
    (shipped := programs / "Manual en.html").touch()
    monkeypatch.setenv("BROWSER", "browser")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(programs / "Copas.exe"))
    assert at_the_item().press("enter") == [OPENED]
    assert log.read_text().split() == [shipped.as_uri()]
    assert not page_of("en").exists()
