"""Tests the page's keyboard, speech, cues and clipboard in Chromium, against `copas --browser`."""

import subprocess
import sys
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from copas.audio import SAMPLE_RATE
from copas.audio.binaural import spatialise
from copas.narration.cues import LEFT, RIGHT, Cue, SoundPosition
from copas.narration.table_sounds import sweep
from copas.web.browser_cues import BrowserCues
from copas.web.sound_pack import shipped_pack
from testkit.browser import DESKTOP
from testkit.player import ManualScheduler
from testkit.sandbox import open_sandbox
from tests.browser.players import SPY, PagePlayer

# A stand-in for the browser's voice, which ends a line only when a test says so.
SILENT_VOICE = """
spy.utterances = [];
speechSynthesis.speak = (utterance) => utterance.text && spy.utterances.push(utterance);
spy.fire = (name, more) =>
  spy.utterances.at(-1).dispatchEvent(Object.assign(new Event(name), more));
"""


@pytest.fixture
def player(chromium):
    """Gives a page on which a game has been dealt."""
    with open_sandbox() as sandbox:
        game = sandbox.start(
            [sys.executable, "-m", "copas", "--browser", "--new", "--seed", "1", "--lang", "en"],
            env=sandbox.env | {"BROWSER": "true"},
            stdout=subprocess.PIPE,
        )
        link = game.stdout.readline().decode().split()[-1]
        player = PagePlayer(chromium.visit(link, before=SPY + SILENT_VOICE, **DESKTOP))
        player.wait_for_table()
        expect(player.page.locator(".card").first).to_be_focused()
        yield player


def key_down(player, key, code, **more):
    """Sends a key of any layout, and returns whether the browser was left to act on it."""
    event = {"key": key, "code": code, "bubbles": True, "cancelable": True, **more}
    script = "(event) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', event))"
    return player.page.evaluate(script, event)


def test_the_games_keys_work_in_every_layout_and_the_rest_stay_the_browsers(player):
    for expected, key, code, more in [
        ("c", "C", "KeyC", {}),  # Caps Lock.
        ("c", "\N{CYRILLIC SMALL LETTER ES}", "KeyC", {}),
        ("h", "h", "KeyJ", {}),  # Dvorak.
        ("1", "&", "Digit1", {}),  # AZERTY.
        ("2", "2", "Digit2", {"shiftKey": True}),
        ("3", "3", "Numpad3", {}),
        ("down", "ArrowDown", "Numpad2", {"repeat": True}),
        ("shift+pageup", "PageUp", "PageUp", {"shiftKey": True}),
        ("ctrl+z", "z", "KeyZ", {"ctrlKey": True}),
        *((None, name, name, {}) for name in ("Tab", "F1", "F5", "Insert", "CapsLock")),
        *((None, "c", "KeyC", {held: True}) for held in ("ctrlKey", "altKey", "metaKey")),
        (None, "PageDown", "PageDown", {"ctrlKey": True}),
        (None, "ArrowLeft", "ArrowLeft", {"altKey": True}),
    ]:
        assert key_down(player, key, code, **more) == (expected is None), (key, more)
        assert player.take_sent_keys() == ([expected] if expected else []), (key, more)


def test_a_held_key_acts_once_on_a_card_and_on_a_button(player):
    def hold(key):
        for _ in range(4):
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)
        player.settle()
        return player.take_sent_keys()

    assert hold("Space") == ["space"]
    assert hold("Enter") == ["enter"]
    player.page.locator('[data-target="command:scores"]').focus()
    assert hold("Enter") == ["command:scores"]
    assert hold("Space") == ["command:scores"]


def test_a_card_is_left_to_the_reader_and_a_repeated_answer_is_announced_again(player):
    before = len(player.announced)
    player.press("ArrowDown", "c", "c")
    expect(player.page.locator(".card").nth(1)).to_be_focused()
    assert player.announced[before:] == ["No cards on the table."] * 2
    first, second = player.page.evaluate("spy.announced.slice(-2)")
    assert first != second
    live = player.page.locator("[aria-live], [role=status], [role=alert], [role=log], output")
    expect(live).to_have_count(1)
    expect(live).to_be_empty(timeout=60_000)


def test_the_browsers_voice_keeps_step_and_outlives_a_voice_that_hangs_or_fails(player):
    page, toggle = player.page, player.page.locator("#voice-toggle")

    def said():
        return page.evaluate("spy.utterances.map((each) => each.text)")

    def reports():
        return page.evaluate("spy.sent.filter((m) => m.type === 'spoken').map((m) => m.is_cut)")

    toggle.click()
    assert said() == ["The browser's voice is on."]
    page.reload()
    player.wait_for_table()
    expect(toggle).to_have_attribute("aria-pressed", "true")
    assert player.announced  # The voice may not speak before a tap, so the reader has the line.

    page.clock.install()
    announced = player.announced
    player.press("c", "ArrowDown")
    assert said() == ["No cards on the table.", "9 of clubs"]
    page.evaluate("spy.fire('end')")
    assert reports() == [True, False]
    player.press("c")
    page.evaluate("spy.fire('start')")
    page.clock.run_for(10_000)
    assert reports() == [True, False, False]
    assert player.announced == announced

    player.press("c")
    page.evaluate("spy.fire('error', {error: 'synthesis-failed'})")
    assert player.announced[-1].endswith("turned off. No cards on the table.")
    expect(toggle).to_have_attribute("aria-pressed", "false")

    # A remote voice would be sent the players' names and chat.
    before = said()
    page.evaluate("speechSynthesis.getVoices = () => [{lang: 'en-US', localService: false}]; 0")
    toggle.click()
    assert said() == before
    assert player.announced[-1].endswith("so it has been turned off.")


def test_cues_are_heard_from_their_seats_as_on_the_desktop(player):
    # This hands the page's own player a context that renders into memory.
    render = """async (order) => {
      const audio = new OfflineAudioContext(2, 44100, 44100);
      audio.resume = async () => {};
      window.AudioContext = function () { return audio; };
      const sounds = createSounds();
      await sounds.load();
      sounds.unlock();
      await sounds.play(order);
      const heard = await audio.startRendering();
      return [0, 1].map((ear) => Array.from(heard.getChannelData(ear)));
    }"""
    pack = shipped_pack()
    pack.gzipped()
    player.press("c")
    for route in (), (LEFT,), (RIGHT,), (SoundPosition(0, 0),), sweep(LEFT):
        orders = []
        BrowserCues(pack, ManualScheduler(), orders.append).play(Cue.CARD_HEART, route, 0.5)
        heard = np.array(player.page.evaluate(render, orders[0])).T
        take = next(take for take, place in pack.packed.items() if place[0] == orders[0]["take"])
        desktop = spatialise(take.samples(), route)[:SAMPLE_RATE] / 32_768 * 0.5
        levels, expected = (10 * np.log10((each**2).sum(axis=0)) for each in (heard, desktop))
        assert levels == pytest.approx(expected, abs=2.5), route
        if route in ((LEFT,), (RIGHT,)):
            assert (levels[1] - levels[0]) * route[0].pan > 6


def test_a_cue_from_the_server_is_played(player):
    player.page.evaluate("""() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () { spy.played = true; start.call(this); };
    }""")
    player.until("performance.getEntriesByName(`${location.origin}/?sounds`).length")
    player.press("Space")
    player.until("spy.played")


def test_text_is_copied_on_plain_http_without_moving_the_focus(player):
    page = player.page
    page.context.grant_permissions(["clipboard-read"], origin=f"http://{urlsplit(page.url).netloc}")
    page.evaluate("""() => {
      spy.clipboard = navigator.clipboard;
      delete Navigator.prototype.clipboard;
    }""")
    player.press("c")
    page.evaluate("""spy.sockets[0].onmessage({data: '{"copy": {"id": 7, "text": "Olá"}}'})""")
    player.until("spy.sent.some(({type, id}) => type === 'copied' && id === 7)")
    assert page.evaluate("spy.clipboard.readText()") == "Olá"
    expect(page.locator(".card").first).to_be_focused()


def test_a_copy_that_the_browser_refuses_is_never_called_copied(player):
    def copy_history():
        player.page.evaluate("""spy.sockets[0].send('{"type": "key", "key": "f4"}')""")

    player.page.evaluate("""() => {
      navigator.clipboard.writeText = () => Promise.reject();
      document.execCommand = () => false;
    }""")
    copy_history()
    player.hear("didn't allow the copy")
    player.press("c")
    assert not any("copied" in line.lower() for line in player.announced)
    player.page.evaluate("() => { navigator.clipboard.writeText = async () => {}; }")
    copy_history()
    player.hear("Copied")


def test_the_wording_follows_the_players_change_between_keyboard_and_mouse(player):
    player.hear("Mark three cards with Space.")
    player.page.locator(".card").first.click(position={"x": 12, "y": 24})
    player.page.evaluate("""spy.sockets[0].send('{"type": "key", "key": "f1"}')""")
    player.page.get_by_text("Tap three cards, and then the Pass button.").first.wait_for()
    player.press("Escape")
    player.page.evaluate("""spy.sockets[0].send('{"type": "key", "key": "f1"}')""")
    player.page.get_by_text("Space marks, and Enter passes them.").first.wait_for()
