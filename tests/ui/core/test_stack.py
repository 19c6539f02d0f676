"""Tests when the screen stack opens, suspends, resumes and closes its screens."""

from copas.ui.core.screen import Screen
from copas.ui.core.stack import ScreenStack


class Logged(Screen):
    """A logged screen notes each call of its hooks."""

    is_pinned = False

    def __init__(self, log, title, **attributes):
        self.title = title
        vars(self).update(attributes)
        for hook in ("open", "suspend", "resume", "close"):
            setattr(self, hook, lambda hook=hook: log.append(f"{hook} {title}"))


def stack_of(*titles, **attributes):
    log = []
    stack = ScreenStack(lambda: log.append("new top"))
    for title in titles:
        stack.push(Logged(log, title, **attributes.get(title, {})))
    log.clear()
    return stack, log


def test_a_screen_is_told_when_it_is_covered_uncovered_and_closed():
    stack, log = stack_of("a")
    stack.push(Logged(log, "b"))
    assert log == ["suspend a", "resume b", "new top", "open b"]
    log.clear()
    stack.pop()
    assert log == ["suspend b", "resume a", "close b", "new top"]


def test_a_screen_takes_the_place_of_its_namesake_and_all_above_it():
    stack, log = stack_of("a", "help", "c")
    stack.push(Logged(log, "help"))
    assert ([each for each in log if "close" in each], len(stack)) == (["close c", "close help"], 2)


def test_a_switch_closes_all_but_a_pinned_screen_and_a_prompt_on_top():
    attributes = {"game": {"is_pinned": True}, "prompt": {"stays_on_top": True}}
    stack, log = stack_of("game", "menu", "prompt", **attributes)
    stack.switch_to(Logged(log, "room"))
    assert log == ["close menu", "open room"]
    titles = []
    while stack:
        titles.append(stack.top.title)
        stack.pop()
    assert titles == ["prompt", "room", "game"]


def test_another_window_suspends_a_screen_unless_it_runs_unfocused():
    stack, log = stack_of("alone")
    stack.set_focus(False)
    stack.push(Logged(log, "shared", runs_unfocused=True))
    stack.pop()
    assert [each for each in log if "alone" in each or "resume" in each] == [
        "suspend alone",
        "resume shared",
    ]
    stack.set_focus(True)
    assert log[-1] == "resume alone"
