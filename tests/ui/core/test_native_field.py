"""Tests what is heard in a text field that is a native control, with a reader and without.

The tests give the control's state after each key. `tests/wine/` has the real control.
"""

import pytest

from copas.table.names import MAX_NAME
from copas.ui.core.field_state import FieldState
from copas.ui.core.key_presses import PENDING_ACCENT
from copas.ui.core.ports import Clipboard
from testkit.listener import JAWS, NVDA, SYSTEM_VOICE, Listener

PROMPT = "Type the name and press Enter. Escape cancels."
NEWS = "The audio device has gone."


class MemoryClipboard(Clipboard):
    text = "Maria\r\nLuz"

    def copy(self, text, then):
        self.text = text
        then()
        return True

    def paste(self, then):
        then(self.text)


class Typist(Listener):
    """A `Listener` at the prompt for their name, in a window that has native controls."""

    def __init__(self, **chosen):
        super().__init__(deal=False, clipboard=MemoryClipboard(), **chosen)
        self.app.controls.is_available = True
        self.choose("Settings")
        self.listen("y")
        self.output.clear()
        self.opening = self.listen("enter")

    def edit(self, key, marked, seconds=10):
        """Presses any key, and reports the text. Bars mark its caret, or its selection's ends."""
        if key:
            self.key_down(key)
        text, start, end = marked.replace("|", ""), marked.index("|"), marked.rindex("|")
        self.app.controls.follow_edit(FieldState(text, start, max(start, end - 1)))
        return self.listen(seconds=seconds)


EDITS = [
    ("a", "A|", "capital A"),
    ("", "Ana de Sá|", "na de Sá"),
    ("right", "Ana de Sá|", "End"),
    ("ctrl+left", "Ana de |Sá", "Sá"),
    ("backspace", "Ana de|Sá", "Space, erased"),
    ("ctrl+shift+left", "Ana |de|Sá", "de, selected"),
    ("shift+right", "Ana d|e|Sá", "d, unselected"),
    ("shift+right", "Ana de|Sá", "e, unselected"),
    ("ctrl+a", "|Ana deSá|", "Ana deSá, selected"),
    ("a", "A|", "capital A"),
    ("ctrl+z", "|Ana deSá|", "Ana deSá"),
    ("ctrl+x", "|", "Ana deSá, erased"),
    ("backspace", "|", PROMPT),
]


def test_a_system_voice_says_the_prompt_and_every_edit():
    player = Typist(capabilities=SYSTEM_VOICE)
    assert player.opening == [PROMPT]
    assert [player.edit(key, text) for key, text, _ in EDITS] == [[said] for *_, said in EDITS]


@pytest.mark.parametrize("chosen", [{}, {"output": "braille", "pace": "step"}])
def test_a_screen_reader_is_sent_neither_the_prompt_nor_an_edit(chosen):
    player = Typist(**chosen)
    for key, text, _ in EDITS:
        player.edit(key, text)
    player.press("up")
    player.app.lose_focus()
    player.app.regain_focus()
    player.wait(10)
    assert {(line.speech, line.braille) for line in player.output} == {("", "")}
    assert player.cues[-1][1] == "edge"


def test_copas_answers_the_keys_at_which_a_screen_reader_says_nothing():
    player = Typist()
    player.edit("", "Ana |Lima|")
    assert player.listen("ctrl+v") == ["Maria Luz"]
    assert player.listen("ctrl+c") == ["No text is selected."]
    assert player.listen("f1") == player.listen("tab") == [f"Ana Maria Luz. {PROMPT}"]
    player.edit("shift+home", "|Ana| Maria Luz")
    assert player.listen("ctrl+c") == ["Copied."]
    assert player.app.context.clipboard.text == "Ana"
    assert player.listen("ctrl+backspace") == []
    assert player.screen.text == " Maria Luz"


def test_an_edit_that_is_too_long_is_refused_whole_and_what_cannot_be_printed_is_left_out():
    player = Typist()
    player.edit("", "A\u202en\ud83d|a")
    assert player.app.picture().panel.field[1:3] == ("Ana", 2)
    refusal = f"A name can have at most {MAX_NAME} characters."
    assert player.edit("", f"An{'n' * (MAX_NAME - 2)}|a") == [refusal]
    assert player.app.picture().panel.field[1:3] == ("Ana", 2)


def test_backspace_on_a_pending_accent_erases_only_the_accent():
    player = Typist(capabilities=SYSTEM_VOICE)
    player.edit("", "Jo|")
    player.key_down("unknown")
    player.app.type(PENDING_ACCENT)
    assert player.edit("", "Jo|") == ["accent"]
    assert player.edit("backspace", "Jo|") == ["accent, erased"]


def test_the_key_after_the_screen_reader_has_quit_is_echoed():
    player = Typist()
    player.key_down("a")
    player.app.controls.follow_edit(FieldState("a", 1, 1))
    player.capabilities = SYSTEM_VOICE  # Only sending a line shows who has taken it.
    assert player.listen() == ["a"]


@pytest.mark.parametrize("keys", ["a", "ctrl ctrl+z", "ctrl unknown"], ids=["a", "undo", "AltGr"])
@pytest.mark.parametrize("reader", [NVDA, JAWS], ids=["NVDA", "JAWS"])
def test_news_that_typing_cuts_is_said_again(reader, keys):
    player = Typist(capabilities=reader, reports_end=reader is NVDA)
    player.app.notify(NEWS)
    player.until_speaking(NEWS)
    *first, last = keys.split()
    for key in first:
        player.key_down(key)
    assert player.edit(last, "a|", seconds=0.5) == []
    assert player.edit("b", "ab|") == [NEWS]


def test_the_answer_comes_after_the_reader_has_announced_the_window_again():
    player = Typist(capabilities=JAWS, reports_end=False)
    player.edit("", "Ana|")
    player.press("enter", gap=0.1)
    player.reader.cancel()
    player.reader.speak("Copas")
    assert "Your name, Ana, " in player.listen()[-1]


def test_a_problem_report_has_nothing_that_was_typed_or_pasted():
    player = Typist(capabilities=SYSTEM_VOICE)
    player.edit("", "zebra|")
    player.listen("ctrl+v f1", seconds=10)
    report = " ".join(player.app.context.speaker.recorder.lines())
    assert "key f1" in report
    assert "zebra" not in report and "Maria" not in report


def test_copas_speaks_for_a_reader_that_is_asleep_until_it_reads_a_control_again():
    player = Typist()
    player.app.controls.note_unread()
    assert player.listen() == [PROMPT]
    assert player.edit("a", "a|") == ["a"]
    assert player.listen("escape enter")[-1] == PROMPT
    player.app.controls.note_unread()
    assert player.listen("f9") == []
    player.app.controls.note_unread()
    assert player.listen()[0].startswith("Your screen reader is not reading this text.")
    player.app.controls.note_read()
    assert player.listen("escape") == player.edit("a", "a|") == []


def test_the_label_is_not_said_over_a_text_that_opens_just_after_the_field_returns():
    player = Typist(capabilities=NVDA)
    player.listen("f9")
    assert player.listen("escape f9", gap=0.1) == []
    assert player.app.document
