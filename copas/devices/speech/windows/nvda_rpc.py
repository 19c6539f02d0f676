"""Calls NVDA by RPC, for the functions that accessible_output2's library is too old to have.

They are those of NvdaController2 and NvdaController3, in NVDA's nvdaController.idl.

To try this against a real NVDA under Wine 8, keep another client connected. Wine otherwise refuses
calls to an RPC server that has been restarted.
"""

import ctypes
import os
import struct
import sys
from ctypes import byref, c_uint, c_void_p, wintypes

assert sys.platform == "win32"

_GET_PROCESS_ID, _SPEAK_SSML, _IS_SPEAKING = 0, 1, 0  # Each one's number in its interface.
_VALID = 0x8000  # RPC_FLAGS_VALID_BIT
_ASYNCHRONOUS = True  # Never false: see nvda.py.
_LITTLE_ENDIAN = 0x10
_OWN_SYMBOL_LEVEL, _NORMAL_PRIORITY = -1, 0
_UOI_NAME = 2

_rpc = ctypes.WinDLL("rpcrt4")
_kernel = ctypes.WinDLL("kernel32")
_user = ctypes.WinDLL("user32")
_user.GetThreadDesktop.restype = wintypes.HANDLE


class _Syntax(ctypes.Structure):  # RPC_SYNTAX_IDENTIFIER
    _fields_ = (("guid", wintypes.DWORD * 4), ("major", wintypes.WORD), ("minor", wintypes.WORD))


class _Interface(ctypes.Structure):  # RPC_CLIENT_INTERFACE
    _fields_ = (("size", c_uint), ("id", _Syntax), ("transfer", _Syntax), ("rest", c_void_p * 6))


class _RpcMessage(ctypes.Structure):  # RPC_MESSAGE
    _fields_ = (
        ("binding", c_void_p),
        ("representation", wintypes.ULONG),
        ("buffer", c_void_p),
        ("length", c_uint),
        ("procedure", c_uint),
        ("transfer", c_void_p),
        ("interface", ctypes.POINTER(_Interface)),
        ("rest", c_void_p * 4),
    )


def _syntax(guid: str, version: int) -> _Syntax:
    syntax = _Syntax(major=version)
    _rpc.UuidFromStringW(guid, syntax.guid)
    return syntax


def desktop_name() -> str:
    """Returns the name of this desktop. Each desktop has its own NVDA, which is found by it."""
    name = ctypes.create_unicode_buffer(64)
    desktop = wintypes.HANDLE(_user.GetThreadDesktop(_kernel.GetCurrentThreadId()))
    _user.GetUserObjectInformationW(desktop, _UOI_NAME, name, ctypes.sizeof(name), None)
    return str(name.value)


def _endpoint() -> str:
    session = wintypes.DWORD()
    _kernel.ProcessIdToSessionId(os.getpid(), byref(session))
    return f"ncalrpc:[NvdaCtlr.{session.value}.{desktop_name()}]"


def _interface(guid: str) -> _Interface:
    ndr = _syntax("8a885d04-1ceb-11c9-9fe8-08002b104860", 2)
    return _Interface(ctypes.sizeof(_Interface), _syntax(guid, 1), ndr)


class NvdaRpc:
    """A client of NVDA's newer interfaces. Any number of threads may call at once."""

    def __init__(self) -> None:
        self._binding = c_void_p()
        _rpc.RpcBindingFromStringBindingW(_endpoint(), byref(self._binding))
        self._controller_2 = _interface("3d168d45-cb58-4270-8257-4e0be515d557")
        self._controller_3 = _interface("019e4216-a9a1-7540-a217-e1a2d2793025")

    def queue_ssml(self, ssml: str) -> bool:
        """Queues speech without waiting for it, and returns whether NVDA took it."""
        text = f"{ssml}\0".encode("utf-16-le")
        # In NDR a string follows its capacity, offset and length, and a number is aligned.
        request = struct.pack("<3I", len(text) // 2, 0, len(text) // 2) + text
        request += bytes(-len(request) % 4)
        request += struct.pack("<ii?", _OWN_SYMBOL_LEVEL, _NORMAL_PRIORITY, _ASYNCHRONOUS)
        return self._call(self._controller_2, _SPEAK_SSML, request) is not None

    def process_id(self) -> int | None:
        reply = self._call(self._controller_2, _GET_PROCESS_ID)
        return int.from_bytes(reply, "little") if reply else None

    def is_speaking(self) -> bool | None:
        """Returns whether NVDA is speaking, or None if it is too old to say, asleep or gone."""
        reply = self._call(self._controller_3, _IS_SPEAKING)
        return bool(reply[0]) if reply else None

    def _call(self, interface: _Interface, procedure: int, request: bytes = b"") -> bytes | None:
        """Returns the bytes of the procedure's output values, or None if the call failed."""
        message = _RpcMessage(self._binding, _LITTLE_ENDIAN, None, len(request), procedure | _VALID)
        message.interface = ctypes.pointer(interface)
        if _rpc.I_RpcGetBuffer(byref(message)):
            return None
        ctypes.memmove(message.buffer, request, len(request))
        if _rpc.I_RpcSendReceive(byref(message)):
            return None
        reply = ctypes.string_at(message.buffer, message.length)
        _rpc.I_RpcFreeBuffer(byref(message))
        values, status = reply[:-4], reply[-4:]
        return None if any(status) else values
