"""Gathers, from what is installed, the licences of all that the Windows download carries."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)(?!.*\.pyc?$)", re.IGNORECASE)
_NVDA_CLIENT = """The files nvdaControllerClient32.dll and nvdaControllerClient64.dll, in
_internal\\accessible_output2\\lib, are the NVDA Controller Client, copyright NV Access Limited and
contributors. They are under the GNU Lesser General Public License 2.1, which follows. You may
replace them with your own build. Their source is at https://github.com/nvaccess/nvda

"""
_CRATES = """These are compiled into _internal\\iroh\\iroh_ffi.dll, or help to build it. Each is
copyright its authors, and its source is at the address given. The text of each licence that is
named here follows the list.

"""
_SPDX_NAME = re.compile(r"^spdx_license_key: (\S+)$", re.MULTILINE)


def notices(libraries: Path) -> str:
    """Returns the text of Notices.txt. Raises LookupError if a licence cannot be found."""
    # pywin32 carries the text of that licence for a part of its own.
    lesser_gpl = _read([Path(str(distribution("pywin32").locate_file("adodbapi/license.txt")))])
    sections = [
        ("NVDA Controller Client", _NVDA_CLIENT + lesser_gpl),
        ("Python", _read(Path(sys.base_prefix).glob("LICENSE*.txt"))),
        *_conda_libraries({path.name.lower() for path in libraries.rglob("*.dll")}),
    ]
    for name, package in sorted(_needed_by("copas").items()):
        sections.append((name, _licence_of(package)))
    sections.append(("the Rust crates inside iroh", _crates_in(distribution("iroh"))))
    sections.append(
        ("PyInstaller, whose starter is in Copas.exe", _licence_of(distribution("pyinstaller")))
    )
    if lacking := [name for name, text in sections if not text.strip()]:
        raise LookupError(f"found no licence for {lacking}")
    parts = [f"Notice for {name}\n\n{text.strip()}\n" for name, text in sections]
    return "\n\n".join(
        ["Copas includes the software named below, each under its own licence.", *parts]
    )


def _needed_by(name: str) -> dict[str, Distribution]:
    found = {}
    for need in map(Requirement, distribution(name).requires or ()):
        if need.marker is None or need.marker.evaluate({"extra": ""}):
            package = distribution(need.name)
            found |= {f"{package.name} {package.version}": package} | _needed_by(need.name)
    return found


def _licence_of(package: Distribution) -> str:
    files = [Path(str(f.locate())) for f in package.files or () if _LICENCE_FILE.match(f.name)]
    if text := _read(files):
        return text
    # Some packages ship no text, and only name their licence and author.
    fields = ("License-Expression", "License", "Author", "Author-email", "Home-page")
    lines = [
        f"{field}: {value}" for field in fields for value in package.metadata.get_all(field, [])
    ]
    lines += [each for each in package.metadata.get_all("Classifier", []) if "License" in each]
    return "\n".join(lines)


def _crates_in(package: Distribution) -> str:
    """Lists a package's Rust crates and their licences, from its wheel's bill of materials."""
    [bill] = [file for file in package.files or () if file.name.endswith(".cyclonedx.json")]
    lines, expressions = [], []
    for crate in json.loads(bill.read_text(encoding="utf-8"))["components"]:
        if crate["scope"] == "required":
            name, version = crate["name"], crate["version"]
            [licence] = crate["licenses"]
            authors = f", by {crate['author']}" if "author" in crate else ""
            source = next(e["url"] for e in crate["externalReferences"] if e["type"] == "vcs")
            lines.append(f"{name} {version}{authors}: {licence['expression']}. {source}")
            expressions.append(licence["expression"])
    names = set(re.findall(r"[\w.+-]+", " ".join(expressions))) - {"AND", "OR", "WITH"}
    return "\n\n".join([_CRATES + "\n".join(lines), *_standard_texts(names)])


def _standard_texts(names: set[str]) -> list[str]:
    """Returns the texts of the licences with these SPDX names, from ScanCode's database."""
    folder = distribution("licensedcode-data").locate_file("licensedcode/data/licenses")
    texts = {}
    for path in Path(str(folder)).glob("*.LICENSE"):
        facts, _, text = path.read_text(encoding="utf-8").partition("\n---\n")
        if (name := _SPDX_NAME.search(facts)) and text.strip():
            texts[name[1]] = text.strip()
    if lacking := names - texts.keys():
        raise LookupError(f"found no text for the licences {sorted(lacking)}")
    return [f"The licence {name}\n\n{texts[name]}" for name in sorted(names)]


def _conda_libraries(shipped: set[str]) -> Iterator[tuple[str, str]]:
    """Yields the licences of shipped DLLs, which conda-forge keeps apart from Python's own."""
    for path in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        record = json.loads(path.read_text(encoding="utf-8"))
        if shipped & {Path(file).name.lower() for file in record["files"]}:
            folder = Path(record["extracted_package_dir"], "info", "licenses")
            yield f"{record['name']} {record['version']}", _read(folder.rglob("*"))


def _read(paths: Iterable[Path]) -> str:
    texts = [path.read_text("utf-8", "replace") for path in sorted(paths) if path.is_file()]
    # Microsoft's runtime has its licence as a Word file too.
    return "\n\n".join(dict.fromkeys(text for text in texts if "\0" not in text))
