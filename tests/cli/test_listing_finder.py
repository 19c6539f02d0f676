"""Tests the finder that makes imports cheaper on Windows, against Python's own."""

import os
import sys
import zipfile
from importlib import import_module, invalidate_caches
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder
from pathlib import Path

import pytest

import copas
from copas.cli.listing_finder import ListingFinder


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Returns a function that imports a module afresh from `tmp_path`, through the finder."""
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(sys, "pycache_prefix", None)
    monkeypatch.syspath_prepend(tmp_path)
    ListingFinder().install()

    def load(name):
        try:
            return import_module(name)
        finally:
            sys.modules.pop(name, None)

    return load


def described(spec):
    return spec.name, spec.origin, spec.cached, spec.parent, spec.submodule_search_locations


def test_it_finds_every_module_of_the_game_where_python_does():
    finder, package = ListingFinder(), Path(copas.__file__).parent
    modules = [each.with_suffix("") for each in package.rglob("*.py")]
    assert len(modules) > 100
    for module in (each.parent if each.name == "__init__" else each for each in modules):
        name, path = ".".join(module.relative_to(package.parent).parts), [str(module.parent)]
        expected = PathFinder.find_spec(name, path)
        assert described(finder.find_spec(name, path)) == described(expected)


def test_it_leaves_to_python_whatever_is_not_one_plain_source(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    names = ("namespace", "compiled", "both", "zipped")
    for file in ("namespace/part.py", f"compiled{EXTENSION_SUFFIXES[0]}", "both.py", "both/x.py"):
        (first / file).parent.mkdir(parents=True, exist_ok=True)
        (first / file).touch()
    with zipfile.ZipFile(tmp_path / "modules.zip", "w") as archive:
        archive.writestr("zipped.py", "")
    second.mkdir()
    for name in names:
        (second / f"{name}.py").touch()
    finder = ListingFinder()
    path = [str(each) for each in (tmp_path / "missing", first, tmp_path / "modules.zip", second)]
    assert [finder.find_spec(name, path) for name in (*names, "absent")] == [None] * 5
    assert finder.find_spec("both", [path[0], path[3]]).origin == str(second / "both.py")


def test_it_caches_bytecode_and_runs_it_only_while_the_source_is_unchanged(tmp_path, load):
    (source := tmp_path / "listed.py").write_text(f"VALUE = 1\nLONG = '{'x' * 600_000}'")
    os.utime(source, (1000, 1000))
    assert type(load("listed").__loader__).__name__ == "_ListedLoader"
    source.write_text(source.read_text().replace("1", "2"))
    os.utime(source, (1000, 1000))
    invalidate_caches()
    assert (load("listed").VALUE, len(load("listed").LONG)) == (1, 600_000)
    os.utime(source, (2000, 2000))
    invalidate_caches()
    assert load("listed").VALUE == 2


def test_a_module_that_is_written_after_its_folder_was_listed_still_loads(tmp_path, load):
    with pytest.raises(ModuleNotFoundError):
        load("late")
    (tmp_path / "late.py").write_text("VALUE = 3")
    PathFinder.invalidate_caches()
    assert load("late").VALUE == 3
