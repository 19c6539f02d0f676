"""Builds dist/Copas-windows.zip, on Windows or under Wine. Run: python -m tools.build_windows"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from tools.wheel import ROOT

ZIP = ROOT / "dist" / "Copas-windows.zip"


def build_on_windows(target: Path) -> None:
    # A new environment, so that nothing else that is installed can get into the download.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts", "python.exe")
        subprocess.run(
            [python, "-m", "pip", "install", "--quiet", ".[download]"], cwd=ROOT, check=True
        )
        subprocess.run([python, "-m", "tools.freeze", target], cwd=ROOT, check=True)


def main() -> None:
    ZIP.parent.mkdir(exist_ok=True)
    if sys.platform == "win32":
        build_on_windows(ZIP)
    else:
        from tools.wine import open_wine

        with open_wine() as wine:
            wine.freeze(ZIP)
    print(f"{ZIP}: {ZIP.stat().st_size / 2**20:.1f} MB")


if __name__ == "__main__":
    main()
