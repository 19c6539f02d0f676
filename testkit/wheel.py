"""Builds the wheel by way of the source archive, as a release would, and installs it."""

import subprocess
import sys
from pathlib import Path

from testkit import ROOT


def build_wheel(folder: Path, checkout: Path = ROOT) -> Path:
    build = [sys.executable, "-m", "build", "--no-isolation"]
    subprocess.run([*build, "--outdir", folder, checkout], check=True, stdout=subprocess.DEVNULL)
    [wheel] = folder.glob("copas-*.whl")
    return wheel


def install_wheel(folder: Path, checkout: Path = ROOT) -> Path:
    """Installs a checkout's wheel in a new environment, and returns its `copas` command."""
    wheel = build_wheel(folder, checkout)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    pip = [sys.executable, "-m", "pip", "--python", str(folder / "venv/bin/python")]
    subprocess.run([*pip, "install", "--quiet", wheel], check=True)
    return folder / "venv/bin/copas"
