"""Stands in for Narrator, and for UiaRaiseNotificationEvent, which Wine lacks. Run inside Copas.

It has Wine's own UI Automation take each notification's provider, and logs the name of the window
that the provider leads to. Narrator runs while the file narrator-runs exists.
"""

import ctypes as c
import json
import struct
import time
from ctypes import wintypes as w
from pathlib import Path
from threading import Thread

WINDOW_HANDLE_PROPERTY = 30020
GET_PROPERTY_VALUE, GET_HOST = 5, 6  # In IRawElementProviderSimple.
core, kernel = c.windll.uiautomationcore, c.windll.kernel32
log = Path("narrator.log").open("a", encoding="utf-8", newline="\n", buffering=1)


def note(**entry):
    log.write(json.dumps(entry) + "\n")


def title_of_window(provider):
    host, variant, title = w.LPVOID(), c.create_string_buffer(24), c.create_unicode_buffer(64)
    c.WINFUNCTYPE(c.HRESULT, w.LPVOID)(GET_HOST, "host")(provider, c.byref(host))
    get_property = c.WINFUNCTYPE(c.HRESULT, c.c_int, w.LPVOID)(GET_PROPERTY_VALUE, "property")
    get_property(host, WINDOW_HANDLE_PROPERTY, variant)
    c.windll.user32.InternalGetWindowText(struct.unpack_from("8xi", variant)[0], title, len(title))
    return title.value


@c.WINFUNCTYPE(c.c_long, w.LPVOID, c.c_int, c.c_int, w.LPVOID, w.LPVOID)
def raise_notification_event(provider, kind, processing, text, activity):
    provider, node = w.LPVOID(provider), w.LPVOID()
    if error := core.UiaNodeFromProvider(provider, c.byref(node)):
        return error
    core.UiaNodeRelease(node)
    text = c.wstring_at(text, c.windll.oleaut32.SysStringLen(w.LPVOID(text)))
    note(text=text, window=title_of_window(provider), processing=processing)
    return 0


def run():
    while not Path("narrator-runs").exists():
        time.sleep(0.01)
    kernel.CreateMutexW(None, False, "NarratorRunning")
    note(text=None)


core.UiaRaiseNotificationEvent = raise_notification_event
Thread(target=run, daemon=True).start()
