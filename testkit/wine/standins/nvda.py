"""Stands in for NVDA. Run with Windows Python under Wine: nvda.py LOGFILE

It serves NVDA's three controller interfaces on NVDA's local RPC endpoint, so the real client
library connects to it. It hooks the keyboard, and logs probe, speak, cancel, braille and key.

When an edit control gets the focus, it asks for its selection, and says its label and "edit". When
the focus goes back to the window, it says the title. Both queue behind other speech.

Insert is the NVDA key. It hides that key and a command's last key from the window, and says
"NVDA command". Insert+Q quits: like NVDA, it falls silent and then waits until every call has
returned, which may be never. It logs cannot-quit and quit, and serves on. Its states:

- off: it answers as Windows does when NVDA is not running.
- hang: it does not answer.
- old: it lacks `isSpeaking`, as up to 2026.2.
- ancient: it lacks `speakSsml` too, as before 2024.1.
- killed: it lets go of the calls that wait for a line, as the end of its process would.
- starting: it takes every call and drops it, and names a new process that has no window.
- asleep: it refuses all but the probe, and reads no control.
- sleep-mode: it takes every call, and reads no control, as after Insert+Shift+S.
- speech-off: it takes speech, and says nothing.
"""

import ctypes as c
import os
import struct
import subprocess
import sys
import time
import uuid
from ctypes import wintypes as w
from queue import SimpleQueue
from threading import Thread
from xml.etree import ElementTree

from recorder import Recorder

ACCESS_DENIED, INVALID_PARAMETER, CANCELLED, SERVER_UNAVAILABLE = 5, 87, 1223, 1722
WH_KEYBOARD_LL, KEY_DOWNS, SHIFTS = 13, (0x100, 0x104), (0x10, 0xA0, 0xA1)
CONTROLS, INSERT, LETTER_Q = (0x11, 0xA2, 0xA3), 0x2D, 0x51
EM_GETSEL, GW_HWNDPREV = 0xB0, 3
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

rpc, user = c.windll.rpcrt4, c.windll.user32
recorder = Recorder(sys.argv[1])
voice, note = recorder.voice, recorder.note
served = set()  # The newer interfaces that are registered now.
open_calls = set()  # The queue of each call that waits for its line.
starting_processes = []  # The processes that stood for a starting NVDA.
is_insert_down = False
speaking_polls = 0  # How many times in a row `is_speaking` has said yes.


class Syntax(c.Structure):
    """Mirrors RPC_SYNTAX_IDENTIFIER."""

    _fields_ = [("guid", c.c_ubyte * 16), ("major", w.USHORT), ("minor", w.USHORT)]


class Message(c.Structure):
    """Mirrors the first fields of RPC_MESSAGE."""

    _fields_ = [
        ("handle", w.LPVOID),
        ("format", w.ULONG),
        ("buffer", w.LPVOID),
        ("length", w.UINT),
        ("procedure", w.UINT),
    ]


Handler = c.WINFUNCTYPE(None, c.POINTER(Message))


class RpcDispatchTable(c.Structure):
    """Mirrors RPC_DISPATCH_TABLE."""

    _fields_ = [("count", w.UINT), ("handlers", c.POINTER(Handler)), ("reserved", w.LPVOID)]


class Interface(c.Structure):
    """Mirrors RPC_SERVER_INTERFACE."""

    _fields_ = [
        ("size", w.UINT),
        ("id", Syntax),
        ("transfer", Syntax),
        ("table", c.POINTER(RpcDispatchTable)),
        ("unused", w.LPVOID * 5),
    ]


class WindowClass(c.Structure):
    """Mirrors WNDCLASSW."""

    _fields_ = [
        ("style", w.UINT),
        ("procedure", w.LPVOID),
        ("unused", w.LPVOID * 6),
        ("name", w.LPCWSTR),
    ]


def split_string(data):
    """An NDR string is three 32-bit counts, then UTF-16 ending in NUL. What follows is aligned."""
    end = 12 + 2 * struct.unpack_from("<3I", data)[2]
    return data[12 : end - 2].decode("utf-16-le", "replace"), data[end + -end % 4 :]


def probe(data):
    note("probe", "")


def speak_text(data):
    text, _ = split_string(data)
    with recorder.lock:
        note("speak", text, language=None, waits=False)
        voice.speak(text)


def cancel_speech(data):
    with recorder.lock:
        note("cancel")
        voice.cancel()


def braille_message(data):
    note("braille", split_string(data)[0])


def speak_ssml(data):
    """A call that waits for a line which never starts is never answered."""
    ssml, rest = split_string(data)
    try:
        root = ElementTree.fromstring(ssml)
        symbol_level, priority, is_asynchronous = struct.unpack("<ii?", rest)
    except (ElementTree.ParseError, struct.error):
        return INVALID_PARAMETER
    if symbol_level not in (-1, 0, 100, 200, 300, 1000) or priority not in range(3):
        return INVALID_PARAMETER
    text, is_whole = "".join(root.itertext()), SimpleQueue()
    language = next((each.get(XML_LANG) for each in root.iter("voice")), None)
    with recorder.lock:
        note("speak", text, language=language, waits=not is_asynchronous)
        voice.speak(text, is_whole.put)
        if is_asynchronous:
            return 0
        open_calls.add(is_whole)
    status = 0 if is_whole.get() else CANCELLED
    open_calls.remove(is_whole)
    return status


def process_id(data):
    if "starting" not in recorder.states():
        return struct.pack("<I", os.getpid())
    # It ends with this process, which holds its input open.
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    starting_processes.append(subprocess.Popen([sys.executable, "-c", "input()"], **pipes))
    return struct.pack("<I", starting_processes[-1].pid)


def is_speaking(data):
    """Logs "followed" once it has said yes for long enough that the caller must have noticed."""
    global speaking_polls
    with recorder.lock:
        speaking_polls = speaking_polls + 1 if voice.is_speaking else 0
        if speaking_polls == 25:
            note("followed", voice.lines[-1].text)
        return struct.pack("<?3x", voice.is_speaking)


def quit_once_calls_return():
    time.sleep(0.1)  # The call of a line that had started returns by itself.
    if open_calls:
        note("cannot-quit")
    while open_calls:
        if "killed" in recorder.states():
            for call in list(open_calls):
                call.put(False)
        time.sleep(0.01)
    note("quit")


def follow_focus():
    """Polls, since Wine 8 raises no focus events."""
    info, text = (c.c_int * 18)(72), c.create_unicode_buffer(200)  # The first is a GUITHREADINFO.
    focus, was_edit = 0, False
    while True:
        time.sleep(0.05)
        if not user.GetGUIThreadInfo(0, info) or info[4] == focus:
            continue
        focus = info[4]
        is_edit = bool(user.GetClassNameW(focus, text, 200)) and text.value == "Edit"
        is_return, was_edit = was_edit and not is_edit, is_edit
        is_awake = not {"off", "asleep", "sleep-mode"} & set(recorder.states())
        if is_awake and (is_edit or is_return):
            named = user.GetWindow(focus, GW_HWNDPREV) if is_edit else focus
            label = text.value if user.GetWindowTextW(named, text, 200) else ""
            user.SendMessageW(focus, EM_GETSEL, 0, 0)
            with recorder.lock:
                voice.speak(f"{label} edit" if is_edit and label else label)


def serve(interface, is_wanted):
    if is_wanted and id(interface) not in served:
        rpc.RpcServerRegisterIf(c.byref(interface), None, None)
        served.add(id(interface))
    elif not is_wanted and id(interface) in served:
        rpc.RpcServerUnregisterIf(c.byref(interface), None, False)
        served.remove(id(interface))


def answer(procedure, data):
    """Runs a call. Returns its status, or the bytes of its results if it succeeds with some."""
    while "hang" in (states := recorder.states()):
        time.sleep(0.05)
    with recorder.lock:
        serve(second, "ancient" not in states)
        serve(third, not {"old", "ancient"} & set(states))
    if "off" in states:
        return SERVER_UNAVAILABLE
    if "starting" in states and procedure not in (is_speaking, process_id):
        return 0
    if "asleep" in states and procedure is not probe:
        return ACCESS_DENIED if procedure in (speak_ssml, is_speaking) else -1
    return procedure(data) or 0


def interface(guid, *procedures):
    @Handler
    def handle(pointer):
        message = pointer.contents
        result = answer(procedures[message.procedure], c.string_at(message.buffer, message.length))
        reply = result + bytes(4) if isinstance(result, bytes) else struct.pack("<i", result)
        message.length = len(reply)
        rpc.I_RpcGetBuffer(pointer)
        c.memmove(message.buffer, reply, len(reply))

    table = RpcDispatchTable(
        len(procedures), (Handler * len(procedures))(*[handle] * len(procedures))
    )
    ndr = Syntax(tuple(uuid.UUID("8a885d04-1ceb-11c9-9fe8-08002b104860").bytes_le), 2, 0)
    own = Syntax(tuple(uuid.UUID(guid).bytes_le), 1, 0)
    return Interface(c.sizeof(Interface), own, ndr, c.pointer(table))


@c.WINFUNCTYPE(w.LPARAM, c.c_int, w.WPARAM, c.POINTER(w.DWORD))
def on_key(code, message, details):
    global is_insert_down
    key, is_down = details[0], message in KEY_DOWNS
    is_command = is_insert_down and key not in (INSERT, *SHIFTS, *CONTROLS)
    if key == INSERT:
        is_insert_down = is_down
    if is_down:
        with recorder.lock:
            note("key", name := "shift" if key in SHIFTS else "other")
            voice.key(name)
            if is_command and key == LETTER_Q:
                Thread(target=quit_once_calls_return, daemon=True).start()
            elif is_command:
                voice.speak("NVDA command")
    if is_command or key == INSERT:
        return 1
    return user.CallNextHookEx(None, code, w.WPARAM(message), details)


first = interface(
    "dff50b99-f7fd-4ca7-a82c-daeb3e025295", probe, speak_text, cancel_speech, braille_message
)
second = interface("3d168d45-cb58-4270-8257-4e0be515d557", process_id, speak_ssml)
third = interface("019e4216-a9a1-7540-a217-e1a2d2793025", is_speaking)
session = w.DWORD()
c.windll.kernel32.ProcessIdToSessionId(os.getpid(), c.byref(session))
desktop = c.create_unicode_buffer(64)
user.GetUserObjectInformationW(
    user.GetThreadDesktop(c.windll.kernel32.GetCurrentThreadId()), 2, desktop, 128, None
)
endpoint = f"NvdaCtlr.{session.value}.{desktop.value}"
status = (
    rpc.RpcServerUseProtseqEpW("ncalrpc", 10, endpoint, None)
    or rpc.RpcServerRegisterIf(c.byref(first), None, None)
    or rpc.RpcServerListen(1, 1234, True)
)
if status:
    sys.exit(f"RPC error {status}")
if not user.SetWindowsHookExW(WH_KEYBOARD_LL, on_key, None, 0):
    sys.exit("No keyboard hook")
c.windll.kernel32.CreateMutexW(None, False, f"Local\\NVDA_{desktop.value}")
hidden = WindowClass(procedure=c.cast(user.DefWindowProcW, w.LPVOID), name="wxWindowClassNR")
user.RegisterClassW(c.byref(hidden))
if not user.CreateWindowExW(0, hidden.name, "Renamed NVDA", *[0] * 5, *[None] * 4):
    sys.exit("No window")
Thread(target=follow_focus, daemon=True).start()
note("ready", endpoint)
while user.GetMessageW(c.byref(w.MSG()), None, 0, 0):
    pass
