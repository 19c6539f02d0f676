"""Makes imports cheaper on Windows, where each question about a file means opening it.

Python asks five such questions for each module, and before the first words that is most of the
time. A folder's listing on Windows already has the size and date of all its files, so this module
lists each folder once, and then opens only each module's bytecode.

It runs before anything else has loaded, so it imports only what Python starts with.
"""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader, all_suffixes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_READ_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_READ_BYTES = 256 * 1024


class _ListedLoader(SourceFileLoader):
    """Python's own loader, which checks the cached bytecode against the source's listed date."""

    def __init__(self, name: str, source: "os.DirEntry[str]") -> None:
        super().__init__(name, source.path)
        self._listed = source.stat()

    def path_stats(self, path: str) -> dict[str, float]:
        return {"mtime": self._listed.st_mtime, "size": self._listed.st_size}

    def get_data(self, path: str) -> bytes:
        """Reads a file without `open`, which would ask for its kind and its size."""
        file = os.open(path, _READ_FLAGS)
        try:
            return b"".join(iter(lambda: os.read(file, _READ_BYTES), b""))
        finally:
            os.close(file)


class ListingFinder:
    """Finds plain source modules and packages. It leaves all else to Python's own finder."""

    def __init__(self) -> None:
        self._listings: dict[str, dict[str, os.DirEntry[str]]] = {}

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(
        self, name: str, path: "Sequence[str] | None" = None, target: object = None
    ) -> ModuleSpec | None:
        stem = name.rpartition(".")[2]
        try:
            for folder in sys.path if path is None else path:
                if found := self._candidates(folder, stem):
                    return self._spec(name, found)
        except OSError:  # The folder cannot be listed. It may be a zip file.
            pass
        return None

    def invalidate_caches(self) -> None:
        self._listings.clear()

    def _spec(self, name: str, found: "list[os.DirEntry[str]]") -> ModuleSpec | None:
        """Returns None unless all that was found is one source file, or a package that has one."""
        package = found[0].path if len(found) == 1 and found[0].is_dir() else None
        if package:
            found = self._candidates(package, "__init__")
        if len(found) != 1 or not found[0].name.endswith(".py"):
            return None
        spec = ModuleSpec(name, _ListedLoader(name, found[0]), origin=found[0].path)
        spec.has_location = True
        spec.submodule_search_locations = [package] if package else None
        return spec

    def _candidates(self, folder: str, stem: str) -> "list[os.DirEntry[str]]":
        """Returns the entries of a folder that could be the module with that name."""
        folder = os.path.abspath(folder)  # noqa: PTH100
        if (listing := self._listings.get(folder)) is None:
            try:
                listing = {entry.name: entry for entry in os.scandir(folder)}
            except FileNotFoundError:
                listing = {}
            self._listings[folder] = listing
        names = (stem + suffix for suffix in ("", *all_suffixes()))
        return [listing[name] for name in names if name in listing]
