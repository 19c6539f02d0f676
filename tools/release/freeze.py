"""Makes Copas.exe with PyInstaller. build_windows.py runs it on Windows Python."""

import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from copas.narration.language import FALLBACK_TAG, Language, available_tags
from copas.narration.manual import manual_file_name, manual_page
from copas.resources import LOCALES, SOUNDS
from testkit import ROOT
from tools.release.icon import icon
from tools.release.notices import notices

VERSION = version("copas")
# PyInstaller would bundle these, for parts of our dependencies that Copas does not use.
_UNUSED_MODULES = ("tkinter", "PIL", "setuptools", "win32ui", "pywin", "pygments", "sqlite3")
# With this one, `platform` would ask WMI, which can hang, even before any code of ours has run.
_UNUSED_MODULES += ("_wmi",)


def version_resource() -> str:
    """Returns the program's version resource, in PyInstaller's notation."""
    numbers = (*map(int, VERSION.split(".")), 0)
    texts = dict.fromkeys(("ProductName", "FileDescription"), "Copas")
    texts |= dict.fromkeys(("ProductVersion", "FileVersion"), VERSION)
    strings = ", ".join(f"StringStruct{pair!r}" for pair in texts.items())
    return (
        f"VSVersionInfo(FixedFileInfo({numbers}, {numbers}), ["
        f"StringFileInfo([StringTable('000004b0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0, 1200])])])"
    )


def installer_texts() -> str:
    """Returns the texts for installer.nsi. NSIS falls back on the language that comes first."""
    lines = [f"!define VERSION {VERSION}"]
    for tag in sorted(available_tags(), key=lambda each: each != FALLBACK_TAG):
        say = Language(tag, str)
        name = say("installer-language")
        lines.append(f'LoadLanguageFile "${{NSISDIR}}/Contrib/Language files/{name}.nlf"')
        texts = {each: say(f"installer-{each}") for each in ("manual", "running", "keeps")}
        for key, text in (texts | {"tag": tag}).items():
            quoted = text.replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{quoted}"')
    return "\n".join(lines)


def package_data() -> list[Path]:
    """Returns every file in the package that is not code, such as the weights and the page."""
    files = (path for path in (ROOT / "copas").rglob("*") if path.is_file())
    return sorted(path for path in files if path.suffix not in (".py", ".pyc"))


def run_pyinstaller(work: Path, build: Path) -> Path:
    (work / "version.txt").write_text(version_resource())
    options = ["--windowed", "--name=Copas", "--log-level=WARN", "--copy-metadata=copas"]
    options += [f"--{name}path={work / name}" for name in ("work", "spec")]
    options += [f"--distpath={build}", f"--icon={build / 'copas.ico'}"]
    options += [f"--version-file={work / 'version.txt'}"]
    options += [f"--add-data={folder}:copas/data/{folder.name}" for folder in (LOCALES, SOUNDS)]
    options += [f"--add-data={file}:{file.parent.relative_to(ROOT)}" for file in package_data()]
    options += [f"--exclude-module={name}" for name in _UNUSED_MODULES]
    options += ["--hidden-import=accessible_output2.outputs", f"--paths={ROOT}"]
    options += ["--hidden-import=_cffi_backend"]  # miniaudio imports it from C.
    options += ["--collect-binaries=iroh"]  # It loads its library by path.
    script = ROOT / "copas" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, script], check=True)
    return build / "Copas"


def remove_unused(libraries: Path) -> None:
    """Deletes other screen readers' libraries, which we may not ship, and unused locale data."""
    for path in (libraries / "accessible_output2" / "lib").iterdir():
        if not path.name.startswith("nvdaControllerClient"):
            path.unlink()
    spoken = {"root", *(tag.split("-")[0] for tag in available_tags())}
    for path in (libraries / "babel" / "locale-data").glob("*.dat"):
        if path.stem.split("_")[0] not in spoken:
            path.unlink()


def freeze(build: Path) -> None:
    """Fills `build` with the folder Copas, and with the installer's icon and texts."""
    build.mkdir(exist_ok=True)
    (build / "copas.ico").write_bytes(icon())
    (build / "generated.nsh").write_text(installer_texts(), encoding="utf-8")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        folder = run_pyinstaller(Path(work), build)
        remove_unused(folder / "_internal")
        for tag in available_tags():
            (folder / manual_file_name(tag)).write_text(manual_page(tag), encoding="utf-8")
        (folder / "Notices.txt").write_text(notices(folder / "_internal"), encoding="utf-8-sig")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
