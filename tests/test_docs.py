"""Checks the pages' links and paths, the README's sample of play, and the manuals' outlines."""

import re

import pytest

from copas.narration.language import FALLBACK_TAG, available_tags
from copas.resources import LOCALES
from testkit import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("locales/*/*.md")]


def links():
    """Lists each link between pages: the page that has it, the target, and its anchor, if any."""
    found = [
        (page, page.parent / file if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text("utf-8"))
    ]
    assert found
    return found


def headings(page):
    """Lists the level and the text of each heading that is outside a block of code."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    return [(len(marks), text) for marks, text in re.findall(r"^(#+) (.+)", prose, re.MULTILINE)]


def anchors(page):
    """Returns the anchors that GitHub makes from a page's headings."""
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for _, text in headings(page)}


def test_every_link_between_pages_leads_to_a_file():
    assert [(page.name, target) for page, target, _ in links() if not target.exists()] == []


def test_every_link_to_a_section_leads_to_a_heading():
    broken = [
        (page.name, target.name, anchor)
        for page, target, anchor in links()
        if anchor and target.suffix == ".md" and target.exists() and anchor not in anchors(target)
    ]
    assert broken == []


@pytest.mark.parametrize("name", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_every_python_file_that_a_guide_names_exists(name):
    named = re.findall(r"`([\w/]+\.py)`", (ROOT / name).read_text("utf-8"))
    folders = ("copas", "testkit", "tests", "tools")
    files = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert named
    assert [each for each in named if not any(path.endswith(f"/{each}") for path in files)] == []


@pytest.mark.parametrize(("name", "tag"), [("README.md", "en"), ("README.pt-BR.md", "pt-BR")])
def test_the_readme_quotes_a_real_game(name, tag):
    sample = re.search(r"```text\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)[1]
    transcript = (ROOT / "tests/ui/transcripts" / f"{tag}-full.txt").read_text("utf-8")
    speech = [line for line in transcript.splitlines(keepends=True) if not line.startswith(" ")]
    assert sample.count("\n") == 12
    assert sample in "".join(speech)


@pytest.mark.parametrize("name", ["manual.md", "reference.md"])
@pytest.mark.parametrize("tag", [tag for tag in available_tags() if tag != FALLBACK_TAG])
def test_a_page_has_the_same_outline_as_the_english_one(tag, name):
    own, english = (headings(LOCALES / each / name) for each in (tag, FALLBACK_TAG))
    assert [level for level, _ in own] == [level for level, _ in english]
