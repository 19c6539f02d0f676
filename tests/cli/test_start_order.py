"""Tests which commands open a window, and what has loaded by then."""

import subprocess
import sys

import pytest

from testkit import ROOT

# Runs each command line in turn. In place of a window, it prints what has loaded, and stops.
SCRIPT = """
import sys
from copas.cli.main import main

def on_import(event, arguments):
    if event == "import" and arguments[0] == "copas.devices.window.key_window":
        print("WINDOW", *sorted(set(sys.modules) - at_first))
        raise KeyboardInterrupt

sys.addaudithook(on_import)
print("STATUS", *[main(line.split()) for line in sys.argv[1:]])
"""


def run(*command_lines):
    script = f"import sys, importlib.machinery; at_first = set(sys.modules){SCRIPT}"
    command = [sys.executable, "-c", script, *command_lines]
    done = subprocess.run(command, input="", capture_output=True, errors="replace", cwd=ROOT)
    lines = [line.split() for line in done.stdout.splitlines()]
    return {words[0]: words[1:] for words in lines if words[:1] in (["WINDOW"], ["STATUS"])}


def test_with_no_flags_the_window_opens_before_anything_else_loads():
    printed = run("")
    loaded = set(printed["WINDOW"]) - {"gc", "_wmi", "copas.cli.listing_finder"}
    assert loaded == {"copas", "copas.cli", "copas.cli.main", "copas.cli.window_attempt"}
    assert printed["STATUS"] == ["130"]


def test_with_flags_the_window_opens_after_their_checks_and_before_the_interface_loads():
    loaded = run("--new")["WINDOW"]
    assert "copas.cli.flags" in loaded
    assert "copas.ui.app" not in loaded


@pytest.mark.skipif(sys.platform != "linux", reason="a refusal would be spoken aloud")
def test_no_window_opens_for_help_the_terminal_or_a_refused_command_line(tmp_path):
    refused = ("--nonsense", "--deck jokers", f"--transcript {tmp_path}", "--browser --terminal")
    printed = run("--help", "--version", "--terminal", "serve --port x", *refused)
    assert printed == {"STATUS": [*"000", *"22222"]}
