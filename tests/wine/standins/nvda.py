"""Stand-in for NVDA. Run with Windows Python under Wine: nvda.py LOGFILE

Serves NVDA's controller interface on NVDA's local RPC endpoint, so the real client DLL
connects to it. Appends one JSON line per call: ready, probe, speak, cancel, braille.
While LOGFILE.off exists it answers as Windows does when NVDA is not running.
While LOGFILE.hang exists it does not answer.
"""

import ctypes as c
import json
import os
import sys
import time
import uuid
from ctypes import wintypes as w
from pathlib import Path

rpc = c.windll.rpcrt4
log = Path(sys.argv[1]).open("a", encoding="utf-8", newline="\n", buffering=1)


def note(call, text=None):
    log.write(
        json.dumps({"time": time.time(), "call": call, "text": text}, ensure_ascii=False) + "\n"
    )


class Syntax(c.Structure):
    _fields_ = [("guid", c.c_ubyte * 16), ("major", w.USHORT), ("minor", w.USHORT)]


class Message(c.Structure):  # the head of RPC_MESSAGE
    _fields_ = [
        ("handle", w.LPVOID),
        ("format", w.ULONG),
        ("buffer", w.LPVOID),
        ("length", w.UINT),
        ("procedure", w.UINT),
    ]


Handler = c.WINFUNCTYPE(None, c.POINTER(Message))


class Table(c.Structure):  # RPC_DISPATCH_TABLE
    _fields_ = [("count", w.UINT), ("handlers", c.POINTER(Handler)), ("reserved", w.LPVOID)]


class Interface(c.Structure):  # RPC_SERVER_INTERFACE
    _fields_ = [
        ("size", w.UINT),
        ("id", Syntax),
        ("transfer", Syntax),
        ("table", c.POINTER(Table)),
        ("unused", w.LPVOID * 5),
    ]


@Handler
def handle(pointer):
    message = pointer.contents
    while Path(sys.argv[1] + ".hang").exists():
        time.sleep(0.05)
    off = Path(sys.argv[1] + ".off").exists()
    call = None if off else ("probe", "speak", "cancel", "braille")[message.procedure]
    if call == "probe":
        note(call, "")
    elif call == "cancel":
        note(call)
    elif call:  # an NDR string: three 32-bit counts, then UTF-16 ending in NUL
        data = c.string_at(message.buffer, message.length)
        note(call, data[12:].decode("utf-16-le", "replace").split("\0")[0])
    message.length = 4
    rpc.I_RpcGetBuffer(pointer)
    w.DWORD.from_address(message.buffer).value = 1722 if off else 0  # 1722: server unavailable


def syntax(guid, major):
    return Syntax(tuple(uuid.UUID(guid).bytes_le), major, 0)


table = Table(4, (Handler * 4)(*[handle] * 4))
interface = Interface(
    c.sizeof(Interface),
    syntax("dff50b99-f7fd-4ca7-a82c-daeb3e025295", 1),
    syntax("8a885d04-1ceb-11c9-9fe8-08002b104860", 2),
    c.pointer(table),
)
session = w.DWORD()
c.windll.kernel32.ProcessIdToSessionId(os.getpid(), c.byref(session))
desktop = c.create_unicode_buffer(64)
c.windll.user32.GetUserObjectInformationW(
    c.windll.user32.GetThreadDesktop(c.windll.kernel32.GetCurrentThreadId()), 2, desktop, 128, None
)
endpoint = f"NvdaCtlr.{session.value}.{desktop.value}"
status = (
    rpc.RpcServerUseProtseqEpW("ncalrpc", 10, endpoint, None)
    or rpc.RpcServerRegisterIf(c.byref(interface), None, None)
    or rpc.RpcServerListen(1, 10, True)
)
if status:
    sys.exit(f"RPC error {status}")
note("ready", endpoint)
while True:
    time.sleep(60)
