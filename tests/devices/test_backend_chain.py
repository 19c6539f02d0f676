"""Tests what passes between the speech thread and the back end that takes a line."""

from unittest.mock import Mock

from copas.devices.speech.backend_chain import BackendChain
from copas.devices.speech.voice import Delivery, Utterance
from copas.ui.core.ports import OutputCapabilities, SpeechOutcome


def backend(name, *deliveries):
    made = Mock(**{"say.side_effect": deliveries})
    made.name = name
    return made


def test_only_the_backend_that_took_a_line_reports_its_end_and_capabilities():
    taken = Delivery(
        "system", reports_end=True, capabilities=OutputCapabilities(speaks=True, keys_cut=True)
    )
    nvda, system, outcomes = backend("nvda", None), backend("system", taken), []
    assert (
        BackendChain([nvda, system]).say(Utterance("a", "", "en", on_end=outcomes.append)) == taken
    )
    nvda.say.call_args.args[0].on_end(SpeechOutcome.CUT)
    system.say.call_args.args[0].on_end(SpeechOutcome.SPOKEN)
    assert outcomes == [SpeechOutcome.SPOKEN]


def test_braille_alone_stops_no_voice():
    nvda, system = backend("nvda", None, Delivery("nvda")), backend("system", Delivery("system"))
    chain = BackendChain([nvda, system])
    chain.say(Utterance("a", "a", "en"))
    chain.say(Utterance("", "b", "en", interrupt=True))
    system.stop.assert_not_called()


def test_a_screen_reader_beside_the_chosen_system_voice_is_found_and_sent_no_words():
    nvda, system = (
        backend("nvda", Delivery("nvda"), None),
        backend("system", *[Delivery("system")] * 2),
    )
    chain, line = BackendChain([nvda, system]), Utterance("a", "a", "en", output="system")
    assert [chain.say(line).capabilities.is_screen_reader for _ in range(2)] == [True, False]
    assert {call.args[0].speech + call.args[0].braille for call in nvda.say.call_args_list} == {""}
