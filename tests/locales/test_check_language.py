"""Checks that every language is complete, and that a translator's mistakes are found."""

import shutil

import pytest

from copas.narration.language import available_tags
from copas.resources import LOCALES
from tools.locales.check_language import find_problems


@pytest.fixture
def translation(tmp_path, monkeypatch):
    """A copy of the Portuguese folder for a test to spoil, which the check reads instead."""
    for tag in ("en", "pt-BR"):
        shutil.copytree(LOCALES / tag, tmp_path / tag, copy_function=shutil.copyfile)
    available_tags()  # The result is cached, so it must come from the real folder.
    for module in ("copas.narration.language", "tools.locales.check_language"):
        monkeypatch.setattr(f"{module}.LOCALES", tmp_path)
    return tmp_path / "pt-BR"


def replace_in(path, old, new):
    """Edits a file and saves it as Notepad might, with a BOM and Windows line ends."""
    text = path.read_text("utf-8-sig")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8-sig", newline="\r\n")


@pytest.mark.parametrize("tag", available_tags())
def test_a_language_has_nothing_missing_broken_or_in_the_wrong_file(tag):
    assert find_problems(tag) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("table.ftl", "skipping = Pulando.", "", "skipping is missing"),
        ("table.ftl", "skipping = Pulando.", "skipping = { Pulando", "Expected"),
        ("table.ftl", "Pulando.", "{ $points }", "skipping has no value $points"),
        ("table.ftl", "Pulando.", '{ KEY("jump") }', "skipping refers to something that does not"),
        ("table.ftl", "skipping =", "skiping =", "skiping is given twice, or is not a message"),
        ("table.ftl", "= Bruno", "= Alice", "six different initials"),
        ("manual.md", "<!-- menu -->", "", "manual.md must keep the pairs of comments"),
        ("reference.md", "`--new`", "`--novo`", "the lists in reference.md are out of date"),
    ],
)
def test_the_check_finds_a_translators_mistake(name, old, new, problem, translation):
    replace_in(translation / name, old, new)
    assert any(problem in found for found in find_problems("pt-BR"))


def test_the_check_names_a_message_that_is_not_in_the_same_file_as_in_english(translation):
    replace_in(translation / "table.ftl", "skipping = Pulando.", "")
    replace_in(translation / "menus.ftl", "\nloading =", "\nskipping = Pulando.\nloading =")
    [problem] = find_problems("pt-BR")
    assert problem.startswith("menus.ftl, line ")
    assert problem.endswith("skipping belongs in table.ftl")


def test_the_check_names_a_missing_page(translation):
    (translation / "reference.md").unlink()
    assert find_problems("pt-BR") == ["reference.md is missing"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", ["menus.ftl", "rules.md"])
def test_the_check_names_a_file_that_is_not_utf_8(name, encoding, translation):
    path = translation / name
    path.write_text(path.read_text("utf-8"), encoding, "replace")
    [problem] = find_problems("pt-BR")
    assert problem.startswith(f"{name}, line ")
    assert problem.endswith("must be saved as UTF-8")
