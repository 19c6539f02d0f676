"""What passes between the speech thread and the reader that takes a line."""

from unittest.mock import Mock

from copas.devices.speech.backend_chain import BackendChain
from copas.devices.speech.voice import Delivery, Utterance
from copas.ui.core.ports import OutputCapabilities, SpeechOutcome


def reader(name, *deliveries):
    made = Mock(**{"say.side_effect": deliveries})
    made.name = name
    return made


def test_only_the_reader_that_took_a_line_tells_its_end_and_traits():
    taken = Delivery(
        "system", reports_end=True, capabilities=OutputCapabilities(speaks=True, keys_cut=True)
    )
    nvda, system, outcomes = reader("nvda", None), reader("system", taken), []
    assert (
        BackendChain([nvda, system]).say(Utterance("a", "", "en", on_end=outcomes.append)) == taken
    )
    nvda.say.call_args.args[0].on_end(SpeechOutcome.CUT)
    system.say.call_args.args[0].on_end(SpeechOutcome.SPOKEN)
    assert outcomes == [SpeechOutcome.SPOKEN]


def test_braille_alone_stops_no_voice():
    nvda, system = reader("nvda", None, Delivery("nvda")), reader("system", Delivery("system"))
    readers = BackendChain([nvda, system])
    readers.say(Utterance("a", "a", "en"))
    readers.say(Utterance("", "b", "en", interrupt=True))
    system.stop.assert_not_called()
