"""Builds the wheel, by way of the source archive, as a release would."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def build_wheel(folder: Path) -> Path:
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", str(folder), str(ROOT)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    [wheel] = folder.glob("copas-*.whl")
    return wheel


def install_wheel(folder: Path) -> Path:
    """Returns the `copas` command of a new environment that holds only the wheel and its needs."""
    wheel = build_wheel(folder)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    pip = [sys.executable, "-m", "pip", "--python", str(folder / "venv/bin/python")]
    subprocess.run([*pip, "install", "--quiet", wheel], check=True)
    return folder / "venv/bin/copas"
