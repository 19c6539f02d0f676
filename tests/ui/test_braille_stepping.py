"""Tests what a braille reader gets at step pace, through real liblouis and a model display."""

import pytest

from copas import Rules
from copas.narration.language import available_tags
from copas.ui.core.ports import OutputCapabilities
from testkit.liblouis import cells
from testkit.listener import Listener
from tests.ui.tables import my_turn

MORE = " --"
BRAILLE = {
    "capabilities": OutputCapabilities(braille_fades=True),
    "output": "braille",
    "pace": "step",
}


def read_on(listener):
    """Steps for as long as the display says that there is more, and returns each page."""
    pages = [listener.reader.showing]
    while pages[-1].endswith(MORE):
        listener.press("space")
        pages.append(listener.reader.showing)
    return pages


def text_of(pages):
    return "".join(page.removesuffix(MORE) for page in pages).replace(" ", "")


def shown_since(listener, start):
    """Returns the pages shown since then, leaving out repeats of the same page."""
    return list(dict.fromkeys(message.text for message in listener.reader.messages[start:]))


@pytest.mark.parametrize("lang", available_tags())
@pytest.mark.parametrize("width", [14, 40, 80])
def test_a_lesson_comes_whole_a_display_at_a_time(lang, width):
    listener = Listener(lang, deal=False, braille_cells=width, **BRAILLE)
    say, history = listener.preferences.language, listener.app.context.speaker.history
    listener.go_to(say("menu-learn"))
    listener.press("enter")
    before = len(listener.reader.messages)
    listener.press("enter", gap=60)
    assert len(shown_since(listener, before)) == 1
    pages = read_on(listener)
    assert max(len(cells(lang, page)) for page in pages) <= width
    task, introduction = (history.step(-1)[0] for _ in range(2))
    assert text_of(pages) == text_of([introduction.braille_text, task.braille_text])


def test_an_answer_is_not_replaced_by_the_task_that_follows_it():
    listener = Listener(deal=False, **BRAILLE)
    listener.choose("Learn to play")
    for key in ("enter", "down", "right"):
        listener.press(key)
        read_on(listener)
    listener.press("h", gap=60)
    hand, task = read_on(listener)
    assert hand.startswith("c:4 9")
    assert "Qs" in task


def test_chat_waits_for_a_step_and_outlasts_a_question():
    listener = my_turn(who=Listener, **BRAILLE)
    listener.press("t")
    turn = listener.reader.showing
    for text in ("Bob: hi", "Eve: hello"):
        listener.app.context.speaker.interject(text)
    listener.wait(60)
    assert listener.reader.showing == turn + MORE
    listener.press("x ctrl t")
    assert read_on(listener) == [turn + MORE, "Bob: hi" + MORE, "Eve: hello"]
    assert not listener.view.trick


def test_stepping_never_marks_or_chooses():
    listener = Listener(deal=False, seed=7, braille_cells=14, **BRAILLE)
    listener.press("space " * 12)
    assert listener.table is None
    listener.press("enter" + " space" * 12)
    assert not listener.table.hand.marks
    listener.press("down space")
    assert len(listener.table.hand.marks) == 1


def test_a_page_is_sent_again_only_while_it_would_fade_from_this_window():
    def messages(seconds, *, leaves=False, **chosen):
        listener = my_turn(who=Listener, **BRAILLE | chosen)
        if leaves:
            listener.app.lose_focus()
        listener.wait(seconds)
        return len(listener.reader.messages), bool(listener.reader.showing)

    assert messages(31) == (11, True)
    assert messages(31, leaves=True)[0] == messages(31, capabilities=OutputCapabilities())[0] == 1


@pytest.mark.parametrize("output", [BRAILLE, {"pace": "step"}])
def test_one_step_can_be_a_whole_trick(output):
    rules = Rules(no_passing=True, limit=1)
    listener = Listener(rules=rules, level="easy", whole_tricks=True, braille_cells=80, **output)
    stops = set()
    while len(listener.view.tricks) < 12:
        listener.press("enter" if listener.view.legal_cards else "space", gap=30)
        view = listener.view
        if not listener.reader.messages[-1].text.endswith(MORE):
            stops.add("turn" if view.legal_cards else f"{len(view.trick) % 4} cards down")
    assert stops == {"turn", "0 cards down"}


def test_beside_speech_the_lines_of_one_step_share_the_display():
    listener = my_turn(who=Listener, pace="step")
    listener.press("space", gap=5)
    card = listener.reader.messages[-1].text
    listener.app.context.speaker.interject("Bob: hi")
    listener.wait(1)
    assert listener.reader.showing == f"{card} Bob: hi"
    listener.press("space")
    assert "Bob" not in listener.reader.showing


def test_lines_that_wait_survive_a_change_of_pace():
    listener = my_turn(who=Listener, **BRAILLE)
    listener.app.context.speaker.interject("Bob: hi")
    before = len(listener.reader.messages)
    listener.press("f6")
    assert any("Bob: hi" in text for text in shown_since(listener, before))


def test_goodbye_stays_on_the_display_for_a_moment():
    listener = my_turn(who=Listener, **BRAILLE)
    listener.app.quit()
    listener.wait(1)
    assert ("Goodbye" in listener.reader.showing, listener.loop.stopped) == (True, False)
    listener.wait(5)
    assert listener.loop.stopped
