"""Runs the quick tests on Windows Python under Wine. Run: python -m testkit.wine.run_tests

Any argument goes to pytest. No test is left out, and none can reach a network but loopback.
"""

import subprocess
import sys
from contextlib import suppress

from testkit import ROOT
from testkit.internet.namespace import Namespace
from testkit.wine.environment import Wine, open_wine, windows_path

# Wine starts its desktop with the first process that needs one, and the desktop keeps that
# process's output open. If that were a test's child, the test would wait for its end for ever.
_PYTEST = """
import ctypes, sys, pytest
ctypes.windll.user32.GetDesktopWindow()
sys.exit(pytest.main())
"""
# Wine 8 ends a process that calls CopyFile2. Without it, `shutil` copies as it did before 3.12.
_SITE_CUSTOMIZE = "import _winapi; del _winapi.CopyFile2"
_SECONDS_FOR_A_TEST = 300
_SECONDS_TO_PRINT = 10


def run_quick_tests(wine: Wine, arguments: list[str]) -> int:
    """Returns pytest's exit status."""
    (wine.home / "Lib/site-packages/sitecustomize.py").write_text(_SITE_CUSTOMIZE)
    env = wine.sandbox.env | {
        "PYTHONPYCACHEPREFIX": windows_path(wine.sandbox.folder / "bytecode"),
        # pytest would ask WMI, and Wine would look for the real speakers through ALSA.
        "WINEDLLOVERRIDES": f"{wine.sandbox.env['WINEDLLOVERRIDES']};_wmi.pyd,winealsa.drv=",
    }
    options = ["-p", "no:cacheprovider", f"--timeout={_SECONDS_FOR_A_TEST}", *arguments]
    # No Wine server is running yet, so the one that makes the sockets starts in the namespace too.
    command = Namespace(wine.sandbox).wrap_command(*wine.python, "-c", _PYTEST, *options)
    # Through pipes, since Windows Python dies here if its output is a file.
    printer = wine.sandbox.start(["cat"], stdin=subprocess.PIPE, stdout=None)
    pipes = {"stdin": subprocess.PIPE, "stdout": printer.stdin, "stderr": subprocess.STDOUT}
    tests = wine.sandbox.start(command, env=env, cwd=ROOT, **pipes)
    tests.stdin.close()
    printer.stdin.close()
    status = tests.wait()
    # Wine's own services hold the output open for as long as any Windows process is left.
    wine.kill_all()
    with suppress(subprocess.TimeoutExpired):
        printer.wait(_SECONDS_TO_PRINT)
    return status


def main() -> int:
    # Not the Python that builds the download, so that no part of pytest can get into that.
    with open_wine("test") as wine:
        return run_quick_tests(wine, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
