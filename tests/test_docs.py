"""Checks the links between the project's pages, and that the manuals cover the same topics."""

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


@pytest.mark.parametrize("name", ["manual.md", "reference.md"])
@pytest.mark.parametrize("tag", [tag for tag in available_tags() if tag != FALLBACK_TAG])
def test_a_page_has_the_same_outline_as_the_english_one(tag, name):
    own, english = (headings(LOCALES / each / name) for each in (tag, FALLBACK_TAG))
    assert [level for level, _ in own] == [level for level, _ in english]
