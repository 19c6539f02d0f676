"""Helps tests use a voice in their own process, and provides a stand-in for Orca."""

import socket
from contextlib import suppress
from threading import Event, Thread

from jeepney import HeaderFields, MessageType, message_bus, new_error, new_method_return
from jeepney.io.blocking import open_dbus_connection

from copas.devices.speech.ssip import SsipClient
from copas.devices.speech.voice import Utterance
from testkit.waiting import wait_for

LONG = "This sentence goes on for as long as a test could need it to. " * 60


class VoiceProbe:
    """Sends lines to a voice, and records the outcome that it reports for each."""

    def __init__(self, voice):
        self.voice = voice
        self.outcomes = []

    def say(self, speech, braille="", language="en", **how):
        def on_end(outcome):
            self.outcomes.append((speech, outcome))

        return self.voice.say(Utterance(speech, braille, language, on_end=on_end, **how))

    def outcome_of(self, speech):
        return wait_for(lambda: dict(self.outcomes[::-1]).get(speech), f"the end of {speech[:30]}")


class FakeOrca:
    """Serves Orca's remote controller on the sandbox's D-Bus, with the methods of one version.

    Like Orca, it speaks through speech-dispatcher. It hangs while `awake` is clear.
    """

    def __init__(self, sandbox, version):
        self.spoken, self.shown = [], []
        self.awake = Event()
        self.awake.set()
        self._speech = SsipClient()
        self._speech.set_up()
        base = "org.gnome.Orca1" if version >= 51 else "org.gnome.Orca"
        service, path = f"{base}.Service", f"/{base.replace('.', '/')}/Service"
        module = f"{path}/Speech{'AndVerbosity' * (version == 49)}Manager"
        self._methods = {
            (path, service, "GetVersion", ""): lambda: f"{version}.1",
            (path, service, "PresentMessage", "s"): self._present,
        }
        if version >= 51:
            self._methods |= {
                (path, service, "SpeakMessage", "s"): self._speak,
                (path, service, "DisplayMessage", "sb"): lambda text, _: self.shown.append(text),
                (module, f"{base}.SpeechManager", "InterruptSpeech", "b"): self._interrupt,
            }
        else:
            self._methods[module, f"{base}.Module", "ExecuteCommand", "sb"] = self._execute
        self._bus = open_dbus_connection(sandbox.env["DBUS_SESSION_BUS_ADDRESS"], auth_timeout=60)
        self._bus.send_and_get_reply(message_bus.RequestName(service))
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def quit(self):
        self.awake.set()
        self._bus.sock.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._bus.close()
        self._speech.close()

    def _serve(self):
        fields = HeaderFields.path, HeaderFields.interface, HeaderFields.member
        with suppress(OSError):
            while call := self._bus.receive():
                if call.header.message_type is not MessageType.method_call:
                    continue
                self.awake.wait()
                key = [call.header.fields.get(f, "") for f in (*fields, HeaderFields.signature)]
                if not (method := self._methods.get(tuple(key))):
                    self._bus.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))
                elif result := method(*call.body):
                    self._bus.send(new_method_return(call, "s", (result,)))
                else:
                    self._bus.send(new_method_return(call, "b", (True,)))

    def _speak(self, text):
        self.spoken.append(text)
        self._speech.speak(Utterance(text, "", "en"))

    def _present(self, text):
        self._speak(text)
        self.shown.append(text)

    def _interrupt(self, notify):
        self._speech.ask("CANCEL self")

    def _execute(self, command, notify):
        if command == "InterruptSpeech":
            self._interrupt(notify)
