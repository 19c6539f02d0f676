"""Tests Windows' own edit controls, with real keys and through the accessibility interface.

Wine has no dead keys, input method or dictation, so the tests send the messages that those would.
"""

import re
from contextlib import closing

import pytest

from copas.table.names import MAX_NAME
from testkit.waiting import STEP_TIMEOUT, wait_for
from tests.end_to_end.keys import hold
from tests.net.loopback import RawClient
from tests.wine.desktop import AWAIT_MENU, go_to_the_desktop

pytestmark = pytest.mark.xdist_group("wine")
NAME_PROMPT = "Type the name and press Enter. Escape cancels."
EDIT = "editable text"
READING = ["focused", "read only"]
WM_CHAR, WM_DEADCHAR, WM_IME_CHAR = 0x102, 0x103, 0x286
READ_CLIPBOARD = "import win32clipboard as c; c.OpenClipboard(); print(c.GetClipboardData())"
NO_OPENGL = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}


def test_a_field_is_an_edit_control_with_a_name_that_only_the_screen_reader_echoes(pc, focus):
    game = pc.start("--lang en")
    game.choose("Settings")
    pc.nvda.hear(game.ask("y"))
    since = game.mark()
    pc.nvda.clear()
    game.press_while_stopped("Return", *"ana", "space", *"lima")
    focus.expect(role=EDIT, name=NAME_PROMPT, value="ana lima", states=["focused"])
    for keys, wanted in [
        (["ctrl+shift+Left"], {"selected": "lima"}),
        (["ctrl+x", "Home"], {"value": "ana ", "before_caret": ""}),
        (["ctrl+z"], {"value": "ana lima"}),
        (["End", "ctrl+BackSpace"], {"value": "ana "}),
        (["ctrl+z", "ctrl+a"], {"selected": "ana lima"}),
        (["J", "o"], {"value": "Jo"}),
    ]:
        pc.sandbox.keys(*keys)
        focus.expect(**wanted)
    focus.request("dictate", "ão 🙂🙂")
    focus.request("send", WM_IME_CHAR, ord("日"))
    focus.expect(value="João 🙂🙂日")
    game.await_idle()
    assert pc.nvda.spoken() == pc.nvda.brailled() == game.logged("focus", since) == []

    focus.request("route", "日")
    assert game.ask("ctrl+v") == "lima"
    focus.expect(value="João 🙂🙂lima日", before_caret="João 🙂🙂lima")
    focus.request("dictate", "x" * (MAX_NAME - 11))  # That is one too many.
    pc.nvda.hear(f"A name can have at most {MAX_NAME} characters.")
    draft = {"role": EDIT, "value": "João 🙂🙂lima日", "before_caret": "João 🙂🙂lima"}
    focus.expect(**draft)
    assert game.ask("F7").startswith("Sound volume")
    for opening, wanted in (("ctrl+F1", {"role": "client"}), ("F9", {"states": READING})):
        game.interrupt(opening)
        focus.expect(**wanted)
        game.interrupt("Escape")
        focus.expect(**draft)

    for key in ("shift+End", "F9", "Escape"):
        game.interrupt(key)
    focus.expect(selected="", **draft)
    assert game.ask("ctrl+c") == "No text is selected."

    go_to_the_desktop(pc)
    since = game.mark()
    pc.sandbox.focus()
    wait_for(lambda: game.logged("focus", since) == ["gained"], "the return")
    focus.expect(states=["focused"], **draft)
    pc.nvda.hear(f"{NAME_PROMPT} edit")
    pc.sandbox.keys("alt+space")
    pc.wine.run_python("-c", AWAIT_MENU)
    pc.sandbox.keys("Escape", "Escape")
    pc.sandbox.keys("BackSpace")
    pc.nvda.hear(saved := game.ask("Return"))
    assert "Your name, João 🙂🙂lim日, " in saved
    focus.expect(role="client", name="Copas", states=["focused"])
    assert not any(NAME_PROMPT in line for line in pc.nvda.spoken())


def test_copas_speaks_for_a_field_that_no_reader_reads_even_in_a_blank_window(pc, focus):
    pc.nvda.set_states("off")
    game = pc.start("--lang en", **NO_OPENGL)
    game.choose("Settings")
    assert game.choose("Your name") == NAME_PROMPT
    keys = ("J", "o", "Left", "shift+Right", "ctrl+c", "End", "BackSpace", "ctrl+z", "End")
    assert [game.ask(key) for key in keys] == [
        *("capital J", "o", "o", "o, selected", "Copied.", "End", "o, erased", "o", "End")
    ]
    focus.request("send", WM_DEADCHAR, ord("~"))
    pc.sapi.hear("accent")
    focus.request("send", WM_CHAR, ord("ã"))
    pc.sapi.hear("ã")
    pc.nvda.set_states()
    game.press("o")  # Copas finds the reader only by speaking to it.
    assert game.ask("s") == ""
    game.await_idle()
    pc.nvda.set_states("off")
    game.press("x")
    pc.sapi.hear("x")
    focus.expect(value="Joãosx")

    pc.nvda.set_states("sleep-mode")
    game.press("Escape", "Return")
    pc.nvda.hear(NAME_PROMPT)
    pc.nvda.hear(game.ask("z"))
    pc.sandbox.keys("alt+F4")
    assert game.process.wait(STEP_TIMEOUT) == 0


def test_chat_takes_no_opening_letter_and_news_reaches_whoever_types(pc, focus):
    game = pc.start("--lang en --name Ann --voice-speed 1000")
    game.choose("Play with friends")
    game.choose("Host on the home network")
    address = re.search(r"colon (\d+), slash (.+)", game.hear("The link is"))
    game.hear("Link copied")
    with closing(
        RawClient(int(address[1]), address[2].replace(" ", "").replace(",", "-"))
    ) as guest:
        game.await_idle()
        since = game.mark()
        hold(pc.sandbox, "m", until=lambda: game.logged("key", since).count("other") > 2)
        game.press("o")
        focus.expect(role=EDIT, name="Message:", value="o")
        wait_for(lambda: "Message: edit" in pc.nvda.texts("start"), "the label")
        pc.nvda.set_states(words_a_minute=1)
        guest.hello("João")
        wait_for(lambda: "João joins the table." in pc.nvda.texts("start"), "the news to start")
        pc.nvda.set_states()
        game.interrupt("i")
        pc.nvda.hear("João joins the table.")
        assert "João joins the table." in pc.nvda.texts("cut")
        game.press("Return")
        assert guest.next_of("chat")["text"] == "oi"
        # If a host is killed, Wine's server may keep its sockets, and spin on them from then on.
        game.await_idle()
        since = game.mark()
        pc.sandbox.keys("alt+F4")
        game.answer(since)
        game.press("Down", "Return")
        assert game.process.wait(STEP_TIMEOUT) == 0


def test_f9_is_read_only_text_and_enter_goes_to_the_card_under_the_caret(pc, focus):
    # The name wraps its lines, and each of its emoji takes two UTF-16 units.
    game = pc.start("--new --lang en --type-size huge --name A" + "🙂" * 30)
    game.ask("Home")  # A Control soon after the deal's very fast speech would have it said again.
    game.press("F9")
    text = focus.expect(role=EDIT, states=READING, line="3 of clubs")
    assert text["name"] and "🙂" in text["value"]
    before = len(game.said())
    for key, wanted in [
        ("Down", {"line": "9 of clubs"}),
        ("shift+End", {"selected": "9 of clubs"}),
        ("ctrl+c", {}),
        ("ctrl+a", {"selected": text["value"]}),
    ]:
        game.interrupt(key)
        focus.expect(**wanted)
    game.await_idle()
    assert game.said()[before:] == []
    assert pc.wine.run_python("-c", READ_CLIPBOARD).strip() == "9 of clubs"
    game.answer(game.interrupt("x"))
    game.answer(game.interrupt("BackSpace"))
    focus.expect(value=text["value"])

    focus.request("route", "King of hearts")
    since = game.mark()
    hold(pc.sandbox, "Return", until=lambda: game.logged("key", since).count("other") > 2)
    focus.expect(role="client", name="Copas")
    pc.nvda.hear("King of hearts")
    assert game.logged("answer", since) == ["King of hearts"]
    game.press("F9")
    focus.expect(line="King of hearts")
    game.interrupt("shift+F9")
    focus.expect(name="History: everything")
    assert game.answer(game.interrupt("Escape")).endswith("3 to go. King of hearts")
    assert game.logged("focus") == ["gained"]
