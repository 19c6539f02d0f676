"""Runs `copas doctor`, which tests speech and sound, and speaks and prints what it finds."""

from collections.abc import Sequence
from contextlib import closing
from threading import Event

from copas.cli.outputs import Outputs
from copas.cli.window_attempt import WindowAttempt
from copas.settings.loading import DeferredWarning
from copas.settings.preferences import Preferences
from copas.settings.values import Values
from copas.ui.core.channels.output_dispatcher import OutputDispatcher
from copas.ui.core.scheduler import Scheduler
from copas.ui.core.speaker import Speaker
from copas.ui.core.stack import ScreenStack
from copas.ui.menus.output_test import OutputTest


def run_doctor(
    values: Values, preferences: Preferences, warnings: Sequence[DeferredWarning]
) -> None:
    """Runs the test with no screens, on a loop of its own, until the last line has been said."""

    def fail(error: Exception) -> None:
        raise error

    language, scheduler, woken = preferences.language, Scheduler(fail), Event()
    scheduler.wake = woken.set
    with closing(Outputs(scheduler, preferences, values.get("transcript"))) as outputs:
        outputs.window_attempt = WindowAttempt(visible=False)
        if window := outputs.window_attempt.window:
            window.start_drawing()
            window.close()
        outputs.start_speech(also_print=True)
        outputs.audio.open()
        no_screens = ScreenStack(lambda: None)
        speaker = Speaker(
            OutputDispatcher(outputs, scheduler, preferences, no_screens, lambda: None)
        )
        for warning in warnings:
            speaker.notify(warning(language))
        OutputTest(speaker, outputs, scheduler).start(then=lambda: speaker.close(scheduler.stop))
        while not scheduler.stopped:
            woken.wait(scheduler.run_due())
            woken.clear()
