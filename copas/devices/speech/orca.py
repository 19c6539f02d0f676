"""Chooses the voice on Linux: Orca while it takes messages, and otherwise speech-dispatcher."""

import time
from contextlib import suppress
from dataclasses import replace

from copas.devices.speech.backend_chain import BackendChain
from copas.devices.speech.orca_remote import OrcaRemote
from copas.devices.speech.speechd import SpeechDispatcher
from copas.devices.speech.voice import Delivery, NoVoice, Utterance
from copas.ui.core.ports import SpeechOutcome

_SHORTEST_LINE_SECONDS = 0.1


class OrcaOrDispatcher:
    """The voice on Linux. It looks for Orca at every line, unless the output is `system`."""

    def __init__(self) -> None:
        self.orca = BackendChain([OrcaRemote()])
        self._dispatcher = SpeechDispatcher()
        self._has_orca = False

    def say(self, utterance: Utterance) -> Delivery:
        if utterance.output == "system":
            self.orca.stop()
            return self._dispatcher.say(utterance)
        if not self._has_orca:
            return self._say_and_look_for_orca(utterance)
        if delivery := self._say_with_orca(utterance):
            return self._watch_for_end(utterance, delivery)
        return self._dispatcher.say(utterance)

    def stop(self) -> None:
        self._dispatcher.stop()
        self.orca.stop()

    def finish(self) -> None:
        self._dispatcher.finish()

    def _say_and_look_for_orca(self, utterance: Utterance) -> Delivery:
        """Starts the line in speech-dispatcher, so that it need not wait for the search.

        If Orca is then found, it takes the line over.
        """
        is_taken_over = False

        def on_end(outcome: SpeechOutcome) -> None:
            if not is_taken_over:
                utterance.on_end(outcome)

        try:
            dispatcher_delivery = self._dispatcher.say(replace(utterance, on_end=on_end))
        except NoVoice:
            if delivery := self._say_with_orca(utterance):
                return delivery
            raise
        if not (delivery := self._say_with_orca(utterance)):
            return dispatcher_delivery
        is_taken_over = True
        self._dispatcher.stop()
        return self._watch_for_end(utterance, delivery)

    def _say_with_orca(self, utterance: Utterance) -> Delivery | None:
        delivery = None
        with suppress(NoVoice):
            delivery = self.orca.say(utterance)
        self._has_orca = delivery is not None
        return delivery

    def _watch_for_end(self, utterance: Utterance, delivery: Delivery) -> Delivery:
        """Finds the end of a line that Orca speaks, which Orca itself does not report.

        Orca speaks through speech-dispatcher, so a blank line queued there ends just after Orca's.
        """
        sent = time.monotonic()

        def on_end(_: SpeechOutcome) -> None:
            # If the blank ends at once, Orca is muted or speaks through something else.
            is_too_soon = time.monotonic() - sent < _SHORTEST_LINE_SECONDS
            utterance.on_end(SpeechOutcome.UNTIMED if is_too_soon else SpeechOutcome.OVER)

        if utterance.speech and utterance.output != "braille":
            with suppress(NoVoice):
                self._dispatcher.say(replace(utterance, speech=" ", on_end=on_end))
                return delivery._replace(reports_end=True)
        return delivery
