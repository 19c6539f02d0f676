"""Runs the real Orca in a sandbox, with a voice that takes time and writes down what it says.

So a test learns what reached the ear, and what was cut short, and not only what Orca was given.
"""

from typing import NamedTuple

from testkit.internet.namespace import Namespace
from testkit.logs import complete_lines
from testkit.sandbox import Sandbox
from testkit.waiting import wait_for


class Phrase(NamedTuple):
    """One text that the voice began to say."""

    text: str
    is_whole: bool  # It is false if the phrase was cut, or is still being said.


class Orca:
    """Starts a screen, a bus, a voice and Orca. A browser that is started later is read by it.

    Only one Orca runs for each user of a machine, so tests that use this must not run together.
    """

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        sandbox.env |= {"ACCESSIBILITY_ENABLED": "1", "GSETTINGS_BACKEND": "memory"}
        sandbox.start_screen()
        sandbox.start_audio()
        sandbox.start_bus()
        sandbox.start_speech("slow-writer")
        sandbox.start(Namespace(sandbox).wrap_command("orca", "--disable", "braille"))
        wait_for(self.phrases, "Orca's first words")

    def phrases(self) -> list[Phrase]:
        """Returns all that the voice has begun to say."""
        phrases: list[Phrase] = []
        for line in complete_lines(self._sandbox.spoken_file):
            if line:
                phrases.append(Phrase(line.strip(), False))
            else:
                phrases[-1] = phrases[-1]._replace(is_whole=True)
        return phrases
