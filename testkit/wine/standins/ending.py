"""Stands in for Windows as it ends a program. Run inside Copas, under Wine.

Once the file end-now exists, it does what that file names, and then kills the process.
"""

import ctypes
import os
import time
from pathlib import Path
from threading import Thread

import win32api
import win32con
import win32gui
import win32process


def end_session(reason):
    windows = []
    win32gui.EnumWindows(lambda window, _: windows.append(window), None)
    own = [
        each for each in windows if win32process.GetWindowThreadProcessId(each)[1] == os.getpid()
    ]
    for message, is_ending in ((win32con.WM_QUERYENDSESSION, 0), (win32con.WM_ENDSESSION, 1)):
        for window in own:
            ctypes.windll.user32.SendMessageW(window, message, is_ending, reason)


def tell_console(event):
    """Calls the program's console handlers, through the function that Windows itself uses."""
    ctypes.windll.kernelbase.CtrlRoutine(event)


ENDS = {
    "shutdown": lambda: end_session(0),
    "log-off": lambda: end_session(0x80000000),
    "console-close": lambda: tell_console(win32con.CTRL_CLOSE_EVENT),
    "control-break": lambda: tell_console(win32con.CTRL_BREAK_EVENT),
}


def watch(flag):
    while not (flag.exists() and (end := flag.read_text())):
        time.sleep(0.01)
    flag.unlink()
    ENDS[end]()
    win32api.TerminateProcess(win32api.GetCurrentProcess(), 99)


Thread(target=watch, args=[Path("end-now")], daemon=True).start()
