"""Reads and edits the focused control from another process, as a screen reader or dictation does.

Run it with Windows Python under Wine. Each line of its input is a JSON list with the name of one of
`REQUESTS` and its arguments. It answers each with a line of JSON that describes the focus.

Role, name, value and state come from Microsoft Active Accessibility (oleacc). The selection and the
caret's line come from the window messages that NVDA sends to an edit control.
"""

import ctypes as c
import json
import sys
import uuid
from ctypes import wintypes as w

OBJID_CLIENT, VT_I4, GET_NAME, GET_VALUE, GET_ROLE, GET_STATE, RELEASE = -4, 3, 10, 11, 13, 14, 2
IACCESSIBLE = uuid.UUID("618736e0-3c3d-11cf-810c-00aa00389b71").bytes_le
ROLES = {0x0A: "client", 0x2A: "editable text"}
STATES = {0x04: "focused", 0x40: "read only"}
EM_GETSEL, EM_SETSEL, EM_LINEINDEX, EM_LINELENGTH = 0xB0, 0xB1, 0xBB, 0xC1
EM_REPLACESEL, EM_LINEFROMCHAR, WM_GETTEXT = 0xC2, 0xC9, 0x0D
MOST_CHARACTERS = 100_000

user = c.windll.user32
user.SendMessageW.argtypes = [w.HWND, w.UINT, w.LPVOID, w.LPVOID]


class Variant(c.Structure):
    """Mirrors VARIANT, where it holds a number."""

    _fields_ = [("kind", c.c_uint64), ("number", c.c_int), ("unused", c.c_int * 3)]


def focused_window():
    info = (c.c_int * 18)(72)  # A GUITHREADINFO, which starts with its size.
    user.GetGUIThreadInfo(user.GetWindowThreadProcessId(user.FindWindowW(None, "Copas"), 0), info)
    return info[4]


def send(message, first=0, second=0):
    return user.SendMessageW(focused_window(), message, first, second)


def units():
    """Returns the control's text as UTF-16, in which its messages count."""
    buffer = c.create_unicode_buffer(MOST_CHARACTERS)
    send(WM_GETTEXT, MOST_CHARACTERS, buffer)
    return buffer.value.encode("utf-16-le")


def accessible_properties(window):
    accessible = c.POINTER(c.POINTER(w.LPVOID))()
    c.oledll.oleacc.AccessibleObjectFromWindow(
        window, OBJID_CLIENT, IACCESSIBLE, c.byref(accessible)
    )

    def get(method, result):
        prototype = c.WINFUNCTYPE(c.c_long, w.LPVOID, Variant, w.LPVOID)
        prototype(accessible[0][method])(accessible, Variant(VT_I4), c.byref(result))
        return result

    state = get(GET_STATE, Variant()).number
    properties = {
        "role": ROLES.get(get(GET_ROLE, Variant()).number),
        "name": get(GET_NAME, c.c_wchar_p()).value,
        "value": get(GET_VALUE, c.c_wchar_p()).value or "",
        "states": [name for bit, name in STATES.items() if state & bit],
    }
    c.WINFUNCTYPE(c.c_long, w.LPVOID)(accessible[0][RELEASE])(accessible)
    return properties


def describe_focus():
    if not (window := focused_window()):
        return {"role": None}
    properties = accessible_properties(window)
    if properties["role"] == "editable text":
        text, (end, start) = units(), divmod(send(EM_GETSEL), 0x10000)
        line_start = send(EM_LINEINDEX, send(EM_LINEFROMCHAR, start))
        parts = {
            "selected": (start, end),
            "before_caret": (0, start),
            "line": (line_start, line_start + send(EM_LINELENGTH, start)),
        }
        properties |= {
            name: text[2 * first : 2 * last].decode("utf-16-le")
            for name, (first, last) in parts.items()
        }
    return properties


def route(text):
    """Puts the caret at the start of that text, as a routing key does."""
    at = units().index(text.encode("utf-16-le")) // 2
    send(EM_SETSEL, at, at)


def dictate(text):
    send(EM_REPLACESEL, True, c.create_unicode_buffer(text))


REQUESTS = {"look": lambda: None, "route": route, "dictate": dictate, "send": send}

c.oledll.ole32.CoInitialize(None)
for line in sys.stdin:
    name, *arguments = json.loads(line)
    REQUESTS[name](*arguments)
    try:
        focus = describe_focus()
    except OSError:  # The control has just closed.
        focus = {"role": None}
    print(json.dumps(focus), flush=True)
