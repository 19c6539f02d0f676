"""What passes between the speech thread and the reader that takes a line."""

from unittest.mock import Mock

from copas.devices.speech.readers import Readers
from copas.devices.speech.voice import Delivery, Utterance
from copas.ui.core.ports import Ending, Traits


def reader(name, *deliveries):
    made = Mock(**{"say.side_effect": deliveries})
    made.name = name
    return made


def test_only_the_reader_that_took_a_line_tells_its_end_and_traits():
    taken = Delivery("system", tells_end=True, traits=Traits(speaks=True, keys_cut=True))
    nvda, system, endings = reader("nvda", None), reader("system", taken), []
    assert Readers([nvda, system]).say(Utterance("a", "", "en", on_end=endings.append)) == taken
    nvda.say.call_args.args[0].on_end(Ending.CUT)
    system.say.call_args.args[0].on_end(Ending.SPOKEN)
    assert endings == [Ending.SPOKEN]


def test_braille_alone_stops_no_voice():
    nvda, system = reader("nvda", None, Delivery("nvda")), reader("system", Delivery("system"))
    readers = Readers([nvda, system])
    readers.say(Utterance("a", "a", "en"))
    readers.say(Utterance("", "b", "en", interrupt=True))
    system.stop.assert_not_called()
