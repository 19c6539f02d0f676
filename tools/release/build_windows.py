"""Builds the Windows downloads in dist/, on Windows or under Wine. It needs NSIS.

On Windows it runs on a bare Python, so what it needs for Wine is imported only on Linux.
"""

import argparse
import hashlib
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from testkit import ROOT

ZIP, SETUP, CHECKSUMS = "Copas-windows.zip", "Copas-setup.exe", "SHA256SUMS.txt"
# NSIS for Windows makes only 32-bit installers, which any Windows runs and our Wine does not.
_TARGET = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"


def freeze_on_windows(build: Path) -> None:
    # A new environment, so that nothing else that is installed can get into the download.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts", "python.exe")
        subprocess.run(
            [python, "-m", "pip", "install", "--quiet", ".[download]"], cwd=ROOT, check=True
        )
        subprocess.run([python, "-m", "tools.release.freeze", build], cwd=ROOT, check=True)


def freeze_under_wine(wine, build: Path) -> None:
    from testkit.wine.environment import windows_path

    # PyInstaller would query WMI, which crashes this Wine.
    overrides = f"{wine.sandbox.env['WINEDLLOVERRIDES']};_wmi.pyd="
    wine.run_python("-m", "tools.release.freeze", windows_path(build), WINEDLLOVERRIDES=overrides)


def is_signed(program: Path) -> bool:
    """Returns whether the file's PE header lists a certificate."""
    data = program.read_bytes()
    optional = int.from_bytes(data[60:64], "little") + 24
    directories = optional + (112 if data[optional + 1] == 2 else 96)  # PE32+, or PE32.
    return any(data[directories + 36 : directories + 40])


def sign_programs(folder: Path, sign: str) -> None:
    """Signs each unsigned program and library, because Smart App Control checks libraries too."""
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in (".exe", ".dll", ".pyd") and not is_signed(path):
            subprocess.run(f'{sign} "{path.name}"', cwd=path.parent, shell=True, check=True)


def package(build: Path, target: Path, sign: str | None = None) -> None:
    """Makes the zip, the installer and their checksums, from the folder that freeze.py filled."""
    target.mkdir(parents=True, exist_ok=True)
    if sign:
        sign_programs(build / "Copas", sign)
    shutil.make_archive(str((target / ZIP).with_suffix("")), "zip", build, "Copas")
    options = ["-V2", "-NOCD", f"-XTarget {_TARGET}", f'-XOutFile "{target / SETUP}"']
    options += [f"-DSIGN={sign}"] if sign else []
    subprocess.run(
        ["makensis", *options, ROOT / "tools/release/installer.nsi"], cwd=build, check=True
    )
    if sign:
        subprocess.run(f"{sign} {SETUP}", cwd=target, shell=True, check=True)
    sums = {name: hashlib.sha256((target / name).read_bytes()).hexdigest() for name in (SETUP, ZIP)}
    lines = [f"{digest}  {name}\n" for name, digest in sums.items()]
    (target / CHECKSUMS).write_text("".join(lines), newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.release.build_windows", description=__doc__)
    parser.add_argument("--sign", metavar="COMMAND", help="signs the file that is put after it")
    sign, target = parser.parse_args().sign, ROOT / "dist"
    if not shutil.which("makensis"):
        parser.error("makensis, from NSIS, must be on the PATH")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if sys.platform == "win32":
            freeze_on_windows(Path(folder))
        else:
            from testkit.wine.environment import open_wine

            with open_wine() as wine:
                freeze_under_wine(wine, Path(folder))
        package(Path(folder), target, sign)
    for name in (SETUP, ZIP):
        print(f"{target / name}: {(target / name).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
