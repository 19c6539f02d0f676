"""Gives a test or a benchmark a private desktop: real X, audio and speech servers in one folder."""

import os
import re
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from testkit.logs import complete_lines
from testkit.waiting import STEP_TIMEOUT, wait_for

# A voice for speech-dispatcher that writes down what it is given instead of sounding it.
_WRITING_VOICE = """\
GenericExecuteSynth "printf '%s|%s\\\\n' \\'$LANGUAGE\\' \\'$DATA\\' >> {file}"
GenericMaxChunkLength 4000
GenericDelimiters "|"
"""
# The same, but it takes 10 ms for each character, and then writes an empty line unless it was cut.
_SLOW_WRITING_VOICE = """\
GenericExecuteSynth "t=\\'$DATA\\'; echo \\" $t\\" >> {file}; sleep ${{#t}}e-2; echo >> {file}"
GenericMaxChunkLength 4000
GenericDelimiters "|"
"""
_VOICE_STREAM = b"playback"  # What speech-dispatcher calls its audio stream.
_VOICE_LANGUAGE = 'GenericLanguage "{0}" "{1}" "utf-8"\nAddVoice "{0}" "MALE1" "writer"\n'


def _is_listening(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


class Sandbox:
    """Runs processes with a temporary folder as their home, and stops them all at the end.

    It starts no server until asked. Make one with `open_sandbox`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._processes: list[subprocess.Popen[bytes]] = []
        (folder / "run").mkdir(mode=0o700)
        # Each address is in this folder, so that nothing reaches the servers of a real desktop.
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "COPAS_HOME": str(folder / "copas"),
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "PULSE_SERVER": f"unix:{folder}/run/pulse/native",
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/run/speech",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/run/bus",
            "ALSOFT_DRIVERS": "pulse",
        }
        # The tests set this. A benchmark does not, so it measures the deadlines that ship.
        if scale := os.environ.get("COPAS_TIMEOUT_SCALE"):
            self.env["COPAS_TIMEOUT_SCALE"] = scale
        self.spoken_file = folder / "spoken.txt"
        self._audio_log = folder / "audio.log"

    def start(self, command: Sequence[object], **options: Any) -> subprocess.Popen[bytes]:
        """Starts a process in the sandbox. `options` go to `subprocess.Popen`."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        options = quiet | {"env": self.env, "cwd": self.folder} | options
        process = subprocess.Popen(list(map(str, command)), start_new_session=True, **options)
        self._processes.append(process)
        return process

    def run(self, *command: object, timeout: float | None = STEP_TIMEOUT) -> str:
        """Runs a command to its end, and returns its output. Raises if it fails."""
        done = subprocess.run(
            list(map(str, command)), env=self.env, capture_output=True, timeout=timeout, check=True
        )
        return done.stdout.decode()

    def stop(self, process: subprocess.Popen[bytes]) -> None:
        if process.poll() is None:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)
            if os.name == "posix":  # On Windows, `terminate` has already killed it.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        with process:  # Closes its pipes, and waits.
            pass

    def stop_all(self) -> None:
        while self._processes:
            self.stop(self._processes.pop())

    def start_screen(self) -> None:
        options = "-displayfd 1 -screen 0 1024x768x24 -nolisten tcp -noreset"
        server = self.start(["Xvfb", *options.split()], stdout=subprocess.PIPE)
        assert server.stdout
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"

    def start_audio(self) -> subprocess.Popen[bytes]:
        modules = ["module-null-sink sink_name=speakers norewinds=1", "module-native-protocol-unix"]
        options = ["-n", "--exit-idle-time=-1", "--log-level=debug", "--log-target=stderr"]
        with self._audio_log.open("ab") as log:
            server = self.start(["pulseaudio", *options, *(f"-L{m}" for m in modules)], stderr=log)
        wait_for(lambda: _is_listening(self.folder / "run/pulse/native"), "the audio server")
        return server

    def underruns(self, *, of_voice: bool = False) -> int:
        """Counts the times that the audio server ran out of samples, from the cues or the voice.

        They are counted apart, since speech-dispatcher also runs out at the end of each line.
        """
        streams = re.findall(rb"underrun of '(.*)'", self._audio_log.read_bytes())
        return sum((stream == _VOICE_STREAM) == of_voice for stream in streams)

    def start_bus(self) -> subprocess.Popen[bytes]:
        address = self.env["DBUS_SESSION_BUS_ADDRESS"]
        server = self.start(["dbus-daemon", "--session", "--nofork", f"--address={address}"])
        wait_for(lambda: _is_listening(self.folder / "run/bus"), "the session bus")
        return server

    def write_speech_config(self, voice: str, config: Path, rate: int = 0) -> None:
        """Configures speech-dispatcher with one voice.

        The voice "writer" appends its text to `spoken_file`, "slow-writer" does that for
        `testkit/orca.py`, and "espeak-ng" really speaks.
        """
        config.mkdir(parents=True, exist_ok=True)
        tags = ("en", "pt-BR")
        writer = _SLOW_WRITING_VOICE if voice == "slow-writer" else _WRITING_VOICE
        (config / "writer.conf").write_text(
            writer.format(file=self.spoken_file)
            + "".join(_VOICE_LANGUAGE.format(tag.lower(), tag) for tag in tags)
        )
        module = f'"sd_generic" "{config}/writer.conf"'
        if voice == "espeak-ng":
            module = '"sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"'
        (config / "speechd.conf").write_text(
            f'AudioOutputMethod "pulse"\nAddModule "{voice}" {module}\nDefaultModule {voice}\n'
            f"DefaultRate {rate}\n"
        )

    def start_speech(self, voice: str = "writer", rate: int = 0) -> subprocess.Popen[bytes]:
        config, address = self.folder / "speechd", self.folder / "run/speech"
        self.write_speech_config(voice, config, rate)
        server = self.start(
            [
                *("speech-dispatcher", "--run-single", "--timeout=0", "-C", config),
                *("-S", address, "-L", config, "-P", self.folder / "run/speech.pid"),
            ]
        )
        wait_for(lambda: _is_listening(address), "the speech server")
        return server

    def spoken(self) -> list[tuple[str, str]]:
        """Returns the language and text of each line that the voice "writer" has been given."""
        return [
            (line.split("|")[0], line.split("|", 1)[1]) for line in complete_lines(self.spoken_file)
        ]

    def focus(self, title: str = "Copas") -> str:
        """Waits for the window with that title, gives it the focus, and returns its ID."""
        found = self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", f"^{title}$")
        self.run("xdotool", "windowfocus", "--sync", window := found.split()[-1])
        return window

    def keys(self, *names: str) -> None:
        self.run("xdotool", "key", *names)

    @contextmanager
    def recording(self) -> Iterator[Path]:
        """Records what the audio server plays, into a file of 16-bit stereo at 44.1 kHz."""
        path = self.folder / "recording.raw"
        options = "-d speakers.monitor --format=s16le --rate=44100 --channels=2 --latency-msec=10"
        with path.open("wb") as file:
            recorder = self.start(["parec", *options.split()], stdout=file)
            wait_for(lambda: path.stat().st_size, "the recording to start")
            try:
                yield path
            finally:
                self.stop(recorder)


@contextmanager
def open_sandbox() -> Iterator[Sandbox]:
    # The prefix is short, because a socket's path is limited to about 100 bytes.
    with tempfile.TemporaryDirectory(prefix="copas-", ignore_cleanup_errors=True) as folder:
        sandbox = Sandbox(Path(folder))
        try:
            yield sandbox
        finally:
            sandbox.stop_all()
