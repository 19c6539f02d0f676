"""Plays a trick by the real Orca in Chromium, with real keys, and checks what its voice said.

What Orca says depends on timing, so `tools.check` runs this alone.
"""

import subprocess
import sys
from urllib.parse import urljoin

from testkit.browser import open_chromium
from testkit.orca import Orca
from testkit.sandbox import open_sandbox
from testkit.waiting import wait_for


def test_orca_says_each_card_answer_and_screen_once():
    with open_sandbox() as sandbox:
        orca = Orca(sandbox)
        game = sandbox.start(
            [sys.executable, "-m", "copas", "--browser", "--new", "--seed", "1", "--lang", "en"],
            env=sandbox.env | {"BROWSER": "true"},
            stdout=subprocess.PIPE,
        )
        link = game.stdout.readline().decode().split()[-1]

        def heard_after(key, *awaited):
            """Presses a key, and returns all that is said until those words, but its echo.

            The focus and the live region reach Orca by different ways, so either may come first.
            """
            start = len(orca.phrases())
            sandbox.keys(key)

            def heard():
                whole = (each.text for each in orca.phrases()[start:] if each.is_whole)
                return " ".join(text for text in whole if text != key.lower())

            wait_for(lambda: all(words in heard() for words in awaited), heard)
            return heard()

        with open_chromium(sandbox, "--force-renderer-accessibility", headless=False) as chromium:
            # As when a link is opened for real, the window has the focus before the page loads.
            page = chromium.visit(urljoin(link, "/favicon.ico"), no_viewport=True)
            sandbox.focus(".*Chromium")
            wait_for(lambda: any("Chromium" in text for text, _ in orca.phrases()), orca.phrases)
            page.goto(link)
            wait_for(lambda: any("three cards" in t and w for t, w in orca.phrases()), orca.phrases)
            # Orca stays in browse mode if the focus came while it was still loading the page. The
            # manual then advises entering the hand with Tab.
            if not any(text == "Focus mode" for text, _ in orca.phrases()):
                heard_after("Tab", "push button.")
                heard_after("shift+Tab", "Focus mode")
            heard_after("c", "No cards on the table.")

            # Orca would take C for its own in browse mode, and would drop a line that is repeated.
            assert heard_after("c", "table.") == "No cards on the table."
            heard_after("space", "2 to go.")
            assert heard_after("Down", "pressed.") == "9 of clubs toggle button not pressed."
            assert heard_after("space", "to go.") == "pressed 9 of clubs, marked. 1 to go."
            assert heard_after("Escape", "push button.").startswith("Menu tool bar")
            assert heard_after("Escape", "to go.", "9 of clubs toggle").count("9 of clubs") == 1
            heard_after("Down", "ace of clubs")
            heard_after("space", "Enter passes")
            news = heard_after("Return", "Your turn")
            plays = page.locator("#trick .spoken").all_text_contents()
            assert plays and all(news.count(play) == 1 for play in plays)
            card = page.locator(".card:focus").get_attribute("aria-label")
            assert f"{card} push button" in news
            assert heard_after("Down", "button.") == "10 of diamonds push button."
            heard_after("Return", "You, 10 of diamonds.")
            assert not chromium.problems
