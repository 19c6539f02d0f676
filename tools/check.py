"""Sets up what the checks need, and runs them. Run: python3 -m tools.check [--all]

It runs on a bare Python, so it imports only the standard library.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / "python"
WORKERS = min(os.cpu_count() or 1, 4)
PYTEST = ("-m", "pytest", "--quiet", f"--numprocesses={WORKERS}", "--dist=loadgroup")
WINE_TESTS = ("-m", "testkit.wine.run_tests", "--quiet", f"--numprocesses={max(WORKERS // 2, 1)}")
ORCA_TESTS = "tests/browser/test_orca.py"  # The real Orca needs a machine that is not busy.
HANG_MINUTES = 60  # A command whose output is held back is then stopped, so that it can be shown.
DEBIAN_PACKAGES = (
    *("xvfb", "xdotool", "x11-xkb-utils", "libgl1", "libglx-mesa0", "libgl1-mesa-dri"),
    *("fontconfig", "fonts-dejavu-core", "libopenal1", "pulseaudio", "pulseaudio-utils"),
    *("speech-dispatcher", "speech-dispatcher-espeak-ng", "dbus-daemon", "libglib2.0-bin"),
    *("wine", "wine64", "mingw-w64-tools", "locales", "x11-apps", "x11-utils"),
    *("nginx-light", "openssl", "xclip", "liblouis-bin", "liblouis-data", "espeak-ng"),
    *("iproute2", "nftables", "procps", "util-linux", "binutils-mingw-w64-x86-64"),
    *("nsis", "osslsigncode", "chromium", "caddy", "orca", "at-spi2-core", "systemd", "zbar-tools"),
)

Command = tuple[str | Path, ...]


def supported_pythons() -> list[str]:
    """Returns the versions that the package's classifiers list, oldest first."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [each.split()[-1] for each in project["classifiers"] if "Python :: 3." in each]


def run(*command: str | Path) -> None:
    print("Running:", *command, flush=True)
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def run_together(commands: list[Command]) -> None:
    """Runs commands in parallel, prints the output of those that fail, and exits if any did."""

    def captured(command: Command) -> subprocess.CompletedProcess[bytes]:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        try:
            return subprocess.run(command, cwd=ROOT, timeout=HANG_MINUTES * 60, **pipes)
        except subprocess.TimeoutExpired as hung:
            note = f"\nIt was stopped after {HANG_MINUTES} minutes.\n".encode()
            return subprocess.CompletedProcess(command, 1, (hung.stdout or b"") + note)

    has_failed = False
    with ThreadPoolExecutor(WORKERS) as pool:
        for done in pool.map(captured, commands):
            print("Failed:" if done.returncode else "Passed:", *done.args, flush=True)
            if done.returncode:
                has_failed = True
                sys.stdout.buffer.write(done.stdout)
    if has_failed:
        sys.exit(1)


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout.startswith("installed")


def install_system_packages(*needed: str) -> None:
    if not shutil.which("apt-get"):
        print("The tests will fail without the likes of these Debian packages:", *needed)
        return
    if missing := [package for package in needed if not is_installed(package)]:
        as_root = ["sudo"] if os.geteuid() else []
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run(*apt, "update")
        run(*apt, "install", "--no-install-recommends", *missing)


def install_copas(python: Path, extras: str) -> None:
    run(python, "-m", "pip", "install", "--quiet", "--editable", f".[{extras}]")


def conda_program(name: str, *packages: str) -> Path:
    """Installs a program from conda-forge, in its own folder of .venv, and returns its path."""
    program = ENVIRONMENT / name / "bin" / name
    if not program.exists():
        create = ("micromamba", "create", "-qy", "-c", "conda-forge")
        run(*create, "--prefix", ENVIRONMENT / name, *packages)
    return program


def linters() -> list[Command]:
    # A cache for each platform, or each run would spoil the other's.
    types = [
        (PROGRAMS / "mypy", f"--platform={name}", f"--cache-dir=.mypy_cache/{name}")
        for name in ("linux", "win32")
    ]
    ruff, lint_imports = PROGRAMS / "ruff", PROGRAMS / "lint-imports"
    imports = [(lint_imports,), (lint_imports, "tools/import_rules.toml", "--no-cache")]
    return [*types, (ruff, "check"), (ruff, "format", "--check"), *imports]


def prepare(extras: str) -> None:
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True)
    install_copas(PYTHON, extras)


def prepare_newest_python() -> Path:
    version = supported_pythons()[-1]
    python = conda_program(f"python{version}", f"python={version}", "pip")
    install_copas(python, "test")
    return python


def check_quickly(for_pytest: list[str]) -> None:
    prepare("dev")
    run_together(linters())
    run(PYTHON, *PYTEST, *for_pytest)


def check_all(for_pytest: list[str]) -> None:
    if sys.platform != "linux" or not shutil.which("micromamba"):
        sys.exit("--all needs Linux, with micromamba on the PATH. Without --all, Python is enough.")
    if not find_spec("ensurepip"):
        install_system_packages("python3-venv")
    # Each installer keeps only one core busy.
    with ThreadPoolExecutor() as pool:
        debian = pool.submit(install_system_packages, *DEBIAN_PACKAGES)
        prepare("browser,dev,oracle,relay,train")
        actionlint = conda_program("actionlint", "actionlint")
        newest = pool.submit(prepare_newest_python)
        run_together([*linters(), (actionlint, *ROOT.glob(".github/workflows/*.yml"))])
    debian.result()
    newest_python = newest.result()
    # The desktop tests spend much of their time waiting, so Windows Python runs beside them.
    with ThreadPoolExecutor() as pool:
        on_windows = pool.submit(run_together, [(PYTHON, *WINE_TESTS, *for_pytest)])
        run(PYTHON, *PYTEST, "--all", f"--ignore={ORCA_TESTS}", *for_pytest)
        run(newest_python, *PYTEST, *for_pytest)
    on_windows.result()
    run(PYTHON, "-m", "pytest", "--quiet", ORCA_TESTS, *for_pytest)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.check",
        description="Runs the linters, the types and the tests that need only Python.",
        epilog="Any other argument goes to pytest.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help="add the real desktop, Wine, training, the slow tests, and other Pythons",
    )
    options, for_pytest = parser.parse_known_args()
    (check_all if options.all else check_quickly)(for_pytest)


if __name__ == "__main__":
    main()
