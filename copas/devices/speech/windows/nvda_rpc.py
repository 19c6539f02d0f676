"""Calls NVDA's `speakSsml`, which the controller library of accessible_output2 is too old to have.

The interface is NvdaController2, in NVDA's nvdaController.idl.
"""

import ctypes
import os
import struct
import sys
from ctypes import byref, c_uint, c_void_p, wintypes
from threading import Thread

assert sys.platform == "win32"

_SPEAK_SSML = 1 | 0x8000  # Its number in the interface, and RPC_FLAGS_VALID_BIT.
_LITTLE_ENDIAN = 0x10
_OWN_SYMBOL_LEVEL, _NORMAL_PRIORITY = -1, 0
_UOI_NAME = 2
_THREAD_ALL_ACCESS = 0x1FFFFF

_rpc = ctypes.WinDLL("rpcrt4")
_kernel = ctypes.WinDLL("kernel32")
_user = ctypes.WinDLL("user32")
_kernel.OpenThread.restype = _user.GetThreadDesktop.restype = wintypes.HANDLE


class _Syntax(ctypes.Structure):  # RPC_SYNTAX_IDENTIFIER
    _fields_ = (("guid", wintypes.DWORD * 4), ("major", wintypes.WORD), ("minor", wintypes.WORD))


class _Interface(ctypes.Structure):  # RPC_CLIENT_INTERFACE
    _fields_ = (("size", c_uint), ("id", _Syntax), ("transfer", _Syntax), ("rest", c_void_p * 6))


class _Message(ctypes.Structure):  # RPC_MESSAGE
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


def _endpoint() -> str:
    """Each desktop of each session has its own NVDA."""
    session, name = wintypes.DWORD(), ctypes.create_unicode_buffer(64)
    _kernel.ProcessIdToSessionId(os.getpid(), byref(session))
    desktop = wintypes.HANDLE(_user.GetThreadDesktop(_kernel.GetCurrentThreadId()))
    _user.GetUserObjectInformationW(desktop, _UOI_NAME, name, ctypes.sizeof(name), None)
    return f"ncalrpc:[NvdaCtlr.{session.value}.{name.value}]"


class SsmlClient:
    """Any number of threads may call at once."""

    def __init__(self) -> None:
        self._binding = c_void_p()
        _rpc.RpcBindingFromStringBindingW(_endpoint(), byref(self._binding))
        self._interface = _Interface(
            ctypes.sizeof(_Interface),
            _syntax("3d168d45-cb58-4270-8257-4e0be515d557", 1),
            _syntax("8a885d04-1ceb-11c9-9fe8-08002b104860", 2),  # NDR.
        )

    def speak(self, ssml: str, *, wait: bool) -> int:
        """A Windows error code, from NVDA or from the way to it."""
        text = f"{ssml}\0".encode("utf-16-le")
        # In NDR a string follows its capacity, offset and length, and a number is aligned.
        request = struct.pack("<3I", len(text) // 2, 0, len(text) // 2) + text
        request += bytes(-len(request) % 4)
        request += struct.pack("<ii?", _OWN_SYMBOL_LEVEL, _NORMAL_PRIORITY, not wait)
        message = _Message(self._binding, _LITTLE_ENDIAN, None, len(request), _SPEAK_SSML)
        message.interface = ctypes.pointer(self._interface)
        if error := _rpc.I_RpcGetBuffer(byref(message)):
            return int(error)
        ctypes.memmove(message.buffer, request, len(request))
        if error := _rpc.I_RpcSendReceive(byref(message)):
            return int(error)
        reply = ctypes.string_at(message.buffer, message.length)
        _rpc.I_RpcFreeBuffer(byref(message))
        return int.from_bytes(reply, "little")


def cancel_call(thread: Thread) -> None:
    """Makes the call that a thread is waiting in return an error."""
    handle = wintypes.HANDLE(_kernel.OpenThread(_THREAD_ALL_ACCESS, False, thread.native_id))
    _rpc.RpcCancelThreadEx(handle, 0)
    _kernel.CloseHandle(handle)
