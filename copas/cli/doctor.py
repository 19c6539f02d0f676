"""`copas doctor`: the test of speech and sound, both spoken and printed."""

from collections.abc import Sequence
from contextlib import closing
from threading import Event

from copas.cli.outputs import Outputs
from copas.devices.loop import Loop
from copas.settings.loading import Trouble
from copas.settings.preferences import Preferences
from copas.settings.values import Values
from copas.ui.core.speaker import Speaker
from copas.ui.menus.output_test import OutputTest


def run_doctor(values: Values, preferences: Preferences, troubles: Sequence[Trouble]) -> None:
    def fail(error: Exception) -> None:
        raise error

    language, loop, woken = preferences.language, Loop(fail), Event()
    loop.wake = woken.set
    with closing(Outputs(loop, preferences, values.get("transcript"))) as outputs:
        if window := outputs.try_window(visible=False):
            window.close()
        outputs.start_speech(also_print=True)
        outputs.audio.open()
        speaker = Speaker(outputs, loop, preferences, lambda: None)
        for trouble in troubles:
            speaker.notify(trouble(language))
        OutputTest(speaker, outputs, loop).start(then=loop.stop)
        while not loop.stopped:
            woken.wait(loop.run_due())
            woken.clear()
