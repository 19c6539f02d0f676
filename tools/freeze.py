"""Makes the Windows download with the Python that runs it. tools.build_windows runs this."""

import html
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import markdown

from copas.bots.learned.networks import WEIGHTS_FILE
from copas.coach.lessons import LESSONS_FILE
from copas.narration.language import available_tags
from copas.resources import LOCALES, SOUNDS
from tools.notices import notices
from tools.wheel import ROOT

# Libraries name these, for parts of theirs that Copas does not use.
_UNUSED_MODULES = ("tkinter", "PIL", "setuptools", "win32ui", "pywin", "pygments", "sqlite3")
# With this one, `platform` would ask WMI, which can hang, even before any code of ours has run.
_UNUSED_MODULES += ("_wmi",)
_PAGE = """<!DOCTYPE html>
<html lang="{tag}">
<head><meta charset="utf-8"><title>{title}</title></head>
<body><main>
{body}
</main></body>
</html>
"""


def manual_page(tag: str) -> str:
    """The manual, with the rules behind it, as one page."""
    manual, rules = (
        (LOCALES / tag / name).read_text(encoding="utf-8-sig") for name in ("manual.md", "rules.md")
    )
    body = markdown.markdown(manual.replace("(rules.md)", "(#rules)"))
    body += f'\n<section id="rules">\n{markdown.markdown(rules)}\n</section>'
    title = html.escape(manual.splitlines()[0].lstrip("# "))
    return _PAGE.format(tag=tag, title=title, body=body)


def run_pyinstaller(work: Path) -> Path:
    options = ["--windowed", "--name=Copas", "--log-level=WARN", "--copy-metadata=copas"]
    options += [f"--{name}path={work / name}" for name in ("dist", "work", "spec")]
    options += [f"--add-data={folder}:copas/data/{folder.name}" for folder in (LOCALES, SOUNDS)]
    options += [f"--add-data={WEIGHTS_FILE}:copas/bots/learned"]
    options += [f"--add-data={LESSONS_FILE}:copas/coach"]
    options += [f"--exclude-module={name}" for name in _UNUSED_MODULES]
    options += ["--hidden-import=accessible_output2.outputs", f"--paths={ROOT}"]
    options += ["--hidden-import=_cffi_backend"]  # miniaudio imports it from C.
    options += ["--collect-binaries=iroh"]  # It loads its library by path.
    script = ROOT / "copas" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, script], check=True)
    return work / "dist" / "Copas"


def remove_unused(libraries: Path) -> None:
    """Other screen readers' libraries, which are not ours to ship, and other languages' data."""
    for path in (libraries / "accessible_output2" / "lib").iterdir():
        if not path.name.startswith("nvdaControllerClient"):
            path.unlink()
    spoken = {"root", *(tag.split("-")[0] for tag in available_tags())}
    for path in (libraries / "babel" / "locale-data").glob("*.dat"):
        if path.stem.split("_")[0] not in spoken:
            path.unlink()


def freeze(target: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        folder = run_pyinstaller(Path(work))
        remove_unused(folder / "_internal")
        for tag in available_tags():
            (folder / f"Manual {tag}.html").write_text(manual_page(tag), encoding="utf-8")
        (folder / "Notices.txt").write_text(notices(folder / "_internal"), encoding="utf-8-sig")
        shutil.make_archive(str(target.with_suffix("")), "zip", folder.parent, folder.name)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
