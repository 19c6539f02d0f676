"""Sets up Windows Python under Wine from nothing, inside a sandbox. It needs micromamba."""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from packaging.requirements import Requirement

from testkit import ROOT
from testkit.sandbox import Sandbox, open_sandbox
from testkit.wheel import build_wheel

PYTHON_VERSION = "3.12"
USER = "José da Silva"  # Paths with a space and an accent find more faults.
# pip judges markers by the system that it runs on, so it would leave these out.
_ONLY_ON_WINDOWS = ("pywin32", "pywin32-ctypes", "pefile", "colorama")
_RANDOM_LIBRARY = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def for_windows(needs: list[str]) -> list[Requirement]:
    """Returns the requirements whose markers hold for the Python under Wine."""
    there = {"sys_platform": "win32", "python_version": PYTHON_VERSION}
    return [
        each for each in map(Requirement, needs) if not each.marker or each.marker.evaluate(there)
    ]


class Wine:
    """Holds a Wine prefix with Python and Copas installed. `python` is the command that runs it.

    Make one with `open_wine`.
    """

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.audio = sandbox.start_audio()
        self.home = sandbox.folder / "python"
        # Only this Python needs the libraries of its environment on the path; a build must not.
        self.python = ["env", f"WINEPATH={windows_path(self.home / 'Library/bin')}"]
        self.python += ["wine", str(self.home / "python.exe")]
        sandbox.env |= {
            "WINEPREFIX": str(sandbox.folder / "prefix"),
            "USER": USER,
            "WINEDEBUG": "-all",
            # With no debugger, a crash ends its process. In this Wine, any WMI query crashes.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=",
        }

    def set_up(self, extra: str = "download") -> None:
        """Installs Python and Copas, with that group of its optional dependencies."""
        booting = self.sandbox.start(["wineboot", "--init"])
        self._install_python()
        self._install_copas(extra)
        booting.wait()
        run = self._run_to_its_end
        run("wineserver", "--wait")
        self._add_random_library()
        # A new prefix claims to be Windows 7, which this Python does not support.
        run("wine", "winecfg", "-v", "win10")
        # With no window manager, Wine would otherwise not notice the focus moving.
        driver = r"HKCU\Software\Wine\X11 Driver"
        run("wine", "reg", "add", driver, "/v", "UseTakeFocus", "/d", "N", "/f")
        run("wineserver", "--wait")

    def run_python(self, *arguments: object, cwd: Path = ROOT, **env: str) -> str:
        """Runs Windows Python to its end, and returns its output. Raises if it fails."""
        # It must have pipes, since Windows Python dies here if its output is a file.
        done = subprocess.run(
            [*self.python, *map(str, arguments)],
            env=self.sandbox.env
            | {"PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1"}
            | env,
            cwd=cwd,
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        output = done.stdout.decode(errors="replace")
        if done.returncode:
            raise RuntimeError(f"Windows Python ended with status {done.returncode}:\n{output}")
        return output

    def kill_all(self) -> None:
        """Ends the Wine server, if there is one, and every Windows process with it."""
        subprocess.run(["wineserver", "--kill"], env=self.sandbox.env, check=False)

    def second_prefix(self, folder: Path) -> dict[str, str]:
        """Copies the prefix to `folder`, and returns the environment for a second Wine server.

        Wine's server makes a program's sockets, so each network namespace needs a server.
        """
        prefix = self.sandbox.folder / "prefix"
        shutil.copytree(prefix, folder, symlinks=True, ignore=shutil.ignore_patterns("drive_c"))
        (folder / "drive_c").symlink_to(prefix / "drive_c")
        own = {name: value for name, value in self.sandbox.env.items() if name.startswith("WINE")}
        return own | {"WINEPREFIX": str(folder), "USER": USER}

    def _run_to_its_end(self, *command: str) -> None:
        """Runs a step of the set-up, for as long as the machine needs. Raises if it fails.

        It takes no output, since the services that Wine starts would hold the pipe open.
        """
        if status := self.sandbox.start(command).wait():
            raise subprocess.CalledProcessError(status, command)

    def _add_random_library(self) -> None:
        """Adds bcryptprimitives.dll, which iroh needs, Windows 10 has, and Wine 8 lacks."""
        library = self.sandbox.folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            exports = self.sandbox.folder / "bcryptprimitives.def"
            exports.write_text(_RANDOM_LIBRARY)
            self.sandbox.run("x86_64-w64-mingw32-ld", "--shared", "-e", 0, exports, "-o", library)

    def _install_python(self) -> None:
        if not shutil.which("micromamba"):
            raise RuntimeError("micromamba must be on the PATH: it installs Python for Windows")
        create = f"micromamba create -qy --platform win-64 -c conda-forge python={PYTHON_VERSION}"
        subprocess.run([*create.split(), "--prefix", self.home], check=True)
        for folder in ("lib", "bin"):  # They would hide Lib from Wine.
            shutil.rmtree(self.home / folder, ignore_errors=True)

    def _install_copas(self, extra: str) -> None:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        extras = project["optional-dependencies"]
        shipped_numpy = [need for need in extras["download"] if need.startswith("numpy")]
        needs = [*project["dependencies"], *extras[extra], *shipped_numpy]
        subprocess.run(
            [
                *(sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"),
                *("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--no-compile"),
                *("--target", self.home / "Lib/site-packages", build_wheel(self.sandbox.folder)),
                *(f"{need.name}{need.specifier}" for need in for_windows(needs)),
                *_ONLY_ON_WINDOWS,
            ],
            check=True,
        )


@contextmanager
def open_wine(extra: str = "download") -> Iterator[Wine]:
    with open_sandbox() as sandbox:
        sandbox.start_screen()
        wine = Wine(sandbox)
        try:
            wine.set_up(extra)
            yield wine
        finally:
            wine.kill_all()
