"""Sets up what the checks need, and runs them all. Run: python3 -m tools.check"""

import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
DEBIAN_PACKAGES = (
    *("xvfb", "xdotool", "x11-xkb-utils", "libgl1", "libglx-mesa0", "libgl1-mesa-dri"),
    *("fontconfig", "fonts-dejavu-core", "libopenal1", "pulseaudio", "pulseaudio-utils"),
    *("speech-dispatcher", "speech-dispatcher-espeak-ng"),
    *("wine", "wine64", "mingw-w64-tools", "locales", "x11-apps"),
    *("nginx-light", "openssl", "xclip"),
)


def run(*command: str | Path) -> None:
    print("Running:", *command, flush=True)
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout.startswith("installed")


def install_system_packages() -> None:
    if not shutil.which("apt-get"):
        print("The end-to-end tests need the likes of these Debian packages:", *DEBIAN_PACKAGES)
        return
    needed = [*DEBIAN_PACKAGES, *([] if find_spec("ensurepip") else ["python3-venv"])]
    if missing := [package for package in needed if not is_installed(package)]:
        apt = [
            *(["sudo"] if os.geteuid() else []),
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
        ]
        run(*apt, "-qq", "update")
        run(*apt, "-qq", "install", "--no-install-recommends", *missing)


def lint_workflows() -> None:
    if not shutil.which("micromamba"):
        sys.exit("micromamba must be on the PATH: it installs actionlint, and Python for Windows.")
    prefix = ENVIRONMENT / "actionlint"
    if not (prefix / "bin/actionlint").exists():
        run("micromamba", "create", "-qy", "-c", "conda-forge", "--prefix", prefix, "actionlint")
    run(prefix / "bin/actionlint", *ROOT.glob(".github/workflows/*.yml"))


def main() -> None:
    if sys.platform == "linux":
        install_system_packages()
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True)
    run(PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--editable", ".[dev]")
    run(PROGRAMS / "ruff", "check")
    run(PROGRAMS / "ruff", "format", "--check")
    for platform in ("linux", "win32"):
        run(PROGRAMS / "mypy", "--platform", platform)
    if sys.platform == "linux":
        lint_workflows()
    run(PROGRAMS / "lint-imports")
    run(PROGRAMS / "pytest", "--quiet", "--numprocesses=2", "--dist=loadgroup", *sys.argv[1:])


if __name__ == "__main__":
    main()
