"""Speaks and brailles through Orca's remote controller, on the session's D-Bus.

Orca has had that since version 49. Version 51 renamed the service, and takes speech and braille
separately.
"""

import os
from typing import Any

from copas.devices.speech.voice import Delivery, Utterance
from copas.ui.core.ports import OutputCapabilities

_SINCE_51, _BEFORE_51 = "org.gnome.Orca1.Service", "org.gnome.Orca.Service"
_BUS = "org.freedesktop.DBus"
_CAPABILITIES = OutputCapabilities(
    speaks=True, is_screen_reader=True, keys_cut=True, shift_cuts=True
)


class OrcaRemote:
    """The back end for Orca. Its calls have no time limit, since `BackendChain` sets one."""

    name = "orca"

    def __init__(self) -> None:
        self._bus: Any = None
        self._service = self._speech_module = ""

    def say(self, utterance: Utterance) -> Delivery | None:
        if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
            return None
        self._service = self._service or self._find()
        if not self._service:
            return None
        is_silent = utterance.output == "braille"
        speech, braille = "" if is_silent else utterance.speech, utterance.braille
        if speech and utterance.interrupt:
            self.stop()
        if self._service == _SINCE_51:
            if speech:
                self._call(self._service, "SpeakMessage", "s", speech)
            if braille:
                is_persistent = True
                self._call(self._service, "DisplayMessage", "sb", braille, is_persistent)
        # Before version 51, Orca takes one text, and shows on a display what it speaks.
        elif text := braille if is_silent else speech:
            self._call(self._service, "PresentMessage", "s", text)
        return Delivery(self.name, brailled=True, capabilities=_CAPABILITIES)

    def stop(self) -> None:
        if self._service == _SINCE_51:
            module = {"module": "/SpeechManager", "interface": "org.gnome.Orca1.SpeechManager"}
            self._call(self._service, "InterruptSpeech", "b", False, **module)
        elif self._service:
            module = {"module": self._speech_module, "interface": "org.gnome.Orca.Module"}
            self._call(self._service, "ExecuteCommand", "sb", "InterruptSpeech", False, **module)

    def finish(self) -> None:
        """Does nothing, since Orca goes on speaking after the game has ended."""

    def _find(self) -> str:
        """Returns the name of Orca's service, or "" if Orca is not running."""
        if self._call(_BUS, "NameHasOwner", "s", _SINCE_51):
            return _SINCE_51
        if not self._call(_BUS, "NameHasOwner", "s", _BEFORE_51):
            return ""
        is_49 = self._call(_BEFORE_51, "GetVersion", "").startswith("49")
        self._speech_module = "/SpeechAndVerbosityManager" if is_49 else "/SpeechManager"
        return _BEFORE_51

    def _call(
        self,
        service: str,
        method: str,
        signature: str,
        *arguments: object,
        module: str = "",
        interface: str = "",
    ) -> Any:
        from jeepney import DBusAddress, MessageFlag, new_method_call
        from jeepney.io.blocking import open_dbus_connection
        from jeepney.wrappers import unwrap_msg

        path = "/" + service.replace(".", "/") + module
        address = DBusAddress(path, service, interface or service)
        message = new_method_call(address, method, signature, arguments)
        message.header.flags |= MessageFlag.no_auto_start
        try:
            self._bus = self._bus or open_dbus_connection()
            return next(iter(unwrap_msg(self._bus.send_and_get_reply(message))), None)
        except Exception:
            self._service = ""  # The next line looks for Orca afresh.
            raise
