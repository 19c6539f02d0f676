"""Stands in for JAWS or SAPI5. Run with Windows Python under Wine, never on a real Windows,
whose registry it would change: com_voice.py jaws|sapi LOGFILE TYPELIB

It serves the COM object, and logs speak, cancel, function, voice and rate. Its states:

- off: it answers as a JAWS that is installed but not running.
- fail: every call fails.
"""

import ctypes
import sys
import winreg
from pathlib import Path
from xml.etree import ElementTree

import pythoncom
from recorder import Recorder
from win32com.server import policy, util
from win32com.server.exception import COMException

if not hasattr(ctypes.windll.ntdll, "wine_get_version"):
    sys.exit("This stand-in runs only under Wine.")
kind, log_path, library_path = sys.argv[1:]
name, clsid = {
    "jaws": ("FreedomSci.JawsApi", "{6c0b5a10-7d1e-4c55-9a41-c0ba50000003}"),
    "sapi": ("SAPI.SpVoice", "{6c0b5a10-7d1e-4c55-9a41-c0ba50000004}"),
}[kind]
recorder = Recorder(log_path)
voice = recorder.voice
unfinished_lines = []


def note(call, text=None):
    if is_running := "off" not in recorder.states():
        recorder.note(call, text)
    return is_running


def cancel():
    note("cancel")
    voice.cancel()
    unfinished_lines.clear()


def speak(text, purge):
    if purge:
        cancel()
    if (is_running := note("speak", text)) and text:
        unfinished_lines.append(text)
        voice.speak(text, lambda is_whole: unfinished_lines.pop(0))
    return is_running


def speak_xml(xml, flags):
    element = ElementTree.fromstring(xml or "<none/>")
    assert not len(element)
    return int(speak(element.text or "", flags & 2))  # 2: purge before speaking


class Token:
    """Stands in for one of SAPI's voice tokens."""

    _public_methods_ = ("GetDescription", "GetAttribute")

    def __init__(self, description, language):
        self.GetDescription = lambda: description
        self.GetAttribute = lambda name: language


TOKENS = [
    util.wrap(Token(*each)) for each in (("Zira", "409;9"), ("Helia", "816"), ("Maria", "416"))
]
settings = {"voice": TOKENS[0], "rate": 2}


def setting(name, *value):
    if not value:
        return settings.get(name)
    settings[name] = value[0]
    if name == "voice":
        note(name, util.unwrap(value[0]).GetDescription())
    elif name == "rate":
        note(name, value[0])
    return None


MEMBERS = {  # by their ids in com_voice.idl
    1: lambda text, flush: speak(text.lstrip(), flush),
    2: cancel,
    3: lambda function: note("function", function),
    4: speak_xml,
    5: lambda: util.NewCollection(TOKENS),
    6: lambda *value: setting("voice", *value),
    7: lambda *value: setting("rate", *value),
    8: lambda *value: setting("audio", *value),
    9: lambda milliseconds: not unfinished_lines,
}


class ComVoice:
    """Implements a bare IDispatch, as a pywin32 server policy."""

    def _CreateInstance_(self, clsid, iid):
        return pythoncom.WrapObject(self, iid)

    def _QueryInterface_(self, iid):
        return 0

    def _GetTypeInfoCount_(self):
        return 1

    def _GetTypeInfo_(self, index, lcid):
        return 0, info

    def _GetIDsOfNames_(self, names, lcid):
        return (info.GetIDsOfNames(names[0]),)

    def _Invoke_(self, member, lcid, flags, args):
        if "fail" in recorder.states():
            raise COMException("failing, as asked")
        with recorder.lock:
            return 0, -1, MEMBERS[member](*args)


library_path = str(Path(library_path).resolve())
library = pythoncom.LoadTypeLib(library_path)
pythoncom.RegisterTypeLib(library, library_path)
info = library.GetTypeInfoOfGuid("{6c0b5a10-7d1e-4c55-9a41-c0ba50000002}")
winreg.SetValue(winreg.HKEY_CLASSES_ROOT, name + r"\CLSID", winreg.REG_SZ, clsid)
policy.CreateInstance = ComVoice()._CreateInstance_  # what pywin32's class factory calls
cookie = pythoncom.CoRegisterClassObject(
    clsid,
    pythoncom.MakePyFactory(clsid),
    pythoncom.CLSCTX_LOCAL_SERVER,
    pythoncom.REGCLS_MULTIPLEUSE,
)
recorder.note("ready")
pythoncom.PumpMessages()
