"""Runs the `copas` command, mostly as a process with piped keys, and checks what it prints."""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from copas import Game
from copas.cli import flags
from copas.cli.flags import parse
from copas.cli.main import main
from copas.narration.language import available_tags
from copas.settings.values import BadInput
from testkit.logs import json_lines
from tests.devices.processes import copas_after
from tests.end_to_end.servers import free_port
from tests.net.loopback import LOOPBACK

QUICK = ("--terminal", "--new", "--pace", "instant", "--seed", "1", "--lang", "en")


def run_copas(*arguments, keys=b"", prelude="", **env):
    """Runs Copas after the Python code `prelude`. Returns its status, output and error lines."""
    done = subprocess.run(
        [*copas_after(prelude), *map(str, arguments)],
        input=keys,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
    )
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ("--players 7", '--players must be 3, 4, 5 or 6, not "7".'),
        ("--players four", '--players must be 3, 4, 5 or 6, not "four".'),
        ("--limit 0", '--limit must be a whole number from 1 to 100000, not "0".'),
        ("--limit -5", '--limit must be a whole number from 1 to 100000, not "-5".'),
        ("--deck jokers", "--deck jokers is for 6 players, not 4. Add --players 6."),
        ("--seed 1.5", '--seed must be a whole number of up to 40 digits, not "1.5".'),
        (
            "--daily 25-12",
            '"25-12" is not a date. Write the year, the month and the day, such as 2026-12-25.',
        ),
        (
            "--daily --invite",
            "The daily deal is played alone, so --daily cannot go with --invite or --join.",
        ),
        ("--pace", "--pace needs a value after it."),
        ("--transcript --new", "--transcript needs a value after it."),
        ("--new=yes", "--new takes no value."),
        ("--play 4", 'Copas does not know "--play". Run copas --help for the list of flags.'),
        ("hearts", 'Copas does not know "hearts". Run copas --help for the list of flags.'),
        (
            "--transcript no/such/file",
            'Cannot write the transcript "no/such/file": its folder does not exist.',
        ),
        ("--lang pt_br --players 2", '--players deve ser 3, 4, 5 ou 6, e não "2".'),
    ],
)
def test_bad_input_gets_one_clear_line_and_status_2(arguments, line, capsys):
    assert main(["--terminal", "--lang", "en", *arguments.split()]) == 2
    assert capsys.readouterr() == ("", f"{line}\n")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (
            "serve --port {busy}",
            "Cannot listen on 127.0.0.1, port {busy}: another program is using",
        ),
        ("serve --port 70000", "--port must be a whole number from 0 to 65535"),
        ("serve --proxy nginx --lang pt-BR", "--proxy deve ser um endereço IP"),
        ("serve --domain https://copas.example.org", "--domain must be a name such as"),
        ("serve --per-address 0", "--per-address must be a whole number from 1 to 10000"),
        ("--terminal --join 127.0.0/mesa", "The computer's number must have four parts"),
        ("--terminal --name Ana --join 127.0.0.1:{free}/mesa", "No table is open at 127.0.0.1:"),
    ],
)
def test_a_failure_to_serve_or_join_is_one_line_and_status_2(arguments, expected):
    with socket.create_server((LOOPBACK, 0)) as busy:
        ports = {"busy": busy.getsockname()[1], "free": free_port()}
        code, _, [line] = run_copas(*arguments.format(**ports).split(), keys=b"\n")
    assert (code, line.startswith(expected.format(**ports))) == (2, True), line


def test_a_bad_value_is_quoted_as_one_short_printable_line(capsys):
    main(["--terminal", "--lang", "en", "--pace", "a\nb\x1b" + "c" * 10_000])
    [line] = capsys.readouterr().err.splitlines()
    assert line.isprintable()
    assert len(line) < 300


def test_values_are_read_in_any_letter_case():
    assert flags.parse(["--pace", "FAST", "--deck=No_Twos", "--no-sun"]) == (
        "play",
        {"pace": "fast", "deck": "no-twos", "no_sun": True},
    )


@pytest.mark.parametrize("command", flags.FLAGS)
@pytest.mark.parametrize("lang", available_tags())
def test_help_describes_every_flag(command, lang, capsys):
    assert main([*([command] if command != "play" else []), "--help", "--lang", lang]) == 0
    lines = capsys.readouterr().out.splitlines()[1:]
    assert [line.split()[0].rstrip(":") for line in lines] == [
        f"--{flag}" for flag in flags.FLAGS[command]
    ]


def test_a_daily_deal_is_played_in_the_terminal_to_the_experts_score():
    arguments = "--terminal --lang en --pace instant --daily 2026-01-02"
    code, lines, errors = run_copas(*arguments.split(), keys=b"\t\n" * 70)
    assert (code, errors) == (0, [])
    # Only a slow machine says that it is loading.
    assert [line for line in lines if line != "Loading."][1] == "January 2, 2026."
    assert any("Round 1: you " in line for line in lines)


def test_piped_tab_and_enter_play_a_whole_game_and_the_transcript_has_it_all(tmp_path):
    transcript = tmp_path / "transcrição.jsonl"
    transcript.write_text('{"time": 0, "kind": "cue", "text": "earlier"}\n')
    code, lines, errors = run_copas(*QUICK, "--transcript", transcript, keys=b"\t\n" * 400)
    assert (code, errors) == (0, [])
    assert sum(bool(re.search("wins? the game|share the win", line)) for line in lines) == 1
    earlier, *entries = json_lines(transcript)
    assert earlier["text"] == "earlier"
    assert [entry["text"] for entry in entries if entry["kind"] == "speech"] == lines
    kinds = {"speech", "braille", "cue", "key", "answer", "idle"}
    assert {entry["kind"] for entry in entries} == kinds
    assert [entry["time"] for entry in entries] == sorted(entry["time"] for entry in entries)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_keys_reads_alike_however_it_was_saved(encoding):
    keys = "\x1b[B\r\nH".encode(encoding)
    _, lines, _ = run_copas(*QUICK, keys=keys)
    assert lines[-3:] == [
        "9 of clubs",
        "9 of clubs, marked. 2 to go.",
        "Clubs: 3, 9, ace. Diamonds: 3, 10, queen. Spades: 6, 8, queen. Hearts: 5, 6, 8, king.",
    ]


def test_piped_keys_get_a_greeting_at_the_first_start_and_no_questions():
    first, second = (run_copas("--terminal", "--lang", "en")[1] for _ in range(2))
    assert first[0].startswith("Welcome to Copas")
    assert first[1] == second[0] == "Main menu. New game, 1 of 9"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_or_audio_it_says_so_once_in_the_systems_language_and_plays():
    code, lines, errors = run_copas(
        "--new", "--pace", "instant", keys=b"\t\n" * 9, LANG="pt_BR.UTF-8"
    )
    assert (code, errors) == (0, [])
    assert lines[0] == (
        "Não foi possível abrir a janela, pois não há ambiente gráfico. "
        "Em vez dela, o Copas usa o terminal."
    )
    assert sum("não há sons" in line for line in lines) == 1
    assert any(line.startswith("Sua vez") for line in lines)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_transcript_on_a_full_disk_is_reported_once_and_the_game_goes_on():
    code, lines, _ = run_copas(*QUICK, "--transcript", "/dev/full", keys=b"\t\n" * 30)
    assert code == 0
    assert lines.count("The transcript has stopped: the disk is full. The game goes on.") == 1


def test_an_unexpected_error_is_reported_and_logged_and_the_game_goes_on():
    fault = "import copas.narration.answers as a; a.scores = lambda *_: 1 / 0"
    code, lines, errors = run_copas(*QUICK, keys=b"st", prelude=fault)
    log = Path(os.environ["COPAS_HOME"], "errors.log")
    assert (code, errors) == (0, [])
    assert lines[-2:] == [
        f"Something went wrong in Copas, but you can go on. The details are in {log}",
        "Waiting for you to pass.",
    ]
    assert "ZeroDivisionError" in log.read_text()


def test_an_error_at_start_up_is_reported_and_logged_with_no_traceback():
    code, _, errors = run_copas(
        *QUICK, prelude="import copas.ui.desktop_app as a; a.DesktopApp = None"
    )
    [line] = errors
    assert (code, line[:45]) == (1, "Something went wrong, and Copas has to close.")
    assert "TypeError" in Path(os.environ["COPAS_HOME"], "errors.log").read_text()


def test_the_bot_answers_each_request_and_names_a_bad_one():
    hand = [str(card) for card in Game(seed=1).hand(0)]
    request = {"ask": "pass", "rules": {}, "seat": 0, "scores": [0] * 4, "pass_offset": 1}
    lines = [json.dumps(request | {"hand": cards}) for cards in (hand, hand[1:])]
    code, replies, errors = run_copas("bot", "--lang", "en", keys="\r\n".join(lines).encode())
    [passed] = [json.loads(reply)["cards"] for reply in replies]
    assert len(set(passed) & set(hand)) == 3
    assert (code, errors) == (2, ['In request 2, "hand" is missing or does not fit the rest.'])


def test_only_the_bot_is_given_a_rating_with_the_matched_level():
    assert parse(["bot", "--level", "Matched-1450"]) == ("bot", {"level": "matched-1450"})
    assert parse(["--level", "matched"]) == ("play", {"level": "matched"})
    for arguments in (["--level", "matched-1450"], ["bot", "--level", "matched-x"]):
        with pytest.raises(BadInput, match="flag-bad-choice"):
            parse(arguments)


def test_braille_only_in_the_terminal_prints_the_short_lines():
    assert run_copas(*QUICK, "--output", "braille", keys=b"\t ")[1][-2:] == [
        "9c",
        "*9c; 9c marked, 2 to go",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have these parts built in")
def test_the_doctor_says_how_to_mend_each_missing_part():
    code, lines, errors = run_copas("doctor")
    assert (code, errors) == (0, [])
    left, right, voice, braille, audio, window = lines
    assert (left, right) == ("Sound on the left.", "Sound on the right.")
    assert "speech-dispatcher --spawn" in voice
    assert "--terminal" in braille
    assert "connect one" in audio
    assert "no graphical display" in window


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        ("win32", ["This Python is 32-bit, so parts of Copas may fail to load."]),
        ("win-arm64", ["This Python is for Arm, so NVDA's library cannot load."]),
        ("win-amd64", []),
    ],
)
def test_the_doctor_names_a_windows_python_that_is_not_x64(platform, expected):
    prelude = f"import sysconfig; sysconfig.get_platform = lambda: {platform!r}"
    _, lines, _ = run_copas("doctor", "--lang", "en", prelude=prelude)
    assert [line for line in lines if "Python" in line] == [
        f"{cause} Install Python for x64, or use Copas.exe." for cause in expected
    ]


@pytest.mark.parametrize(("asked", "seconds"), [("", 2), ("5", 10), ("0", 2), ("soon", 2)])
def test_timeouts_are_lengthened_only_by_a_whole_number(asked, seconds):
    prelude = "from copas.timeouts import scale_timeout; print(scale_timeout(2))"
    assert run_copas("--version", prelude=prelude, COPAS_TIMEOUT_SCALE=asked)[1][0] == str(seconds)
