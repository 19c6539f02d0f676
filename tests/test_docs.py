import re

import pytest

from copas.narration.language import available_tags
from tools.manuals import manual_path, up_to_date
from tools.wheel import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("locales/*/*.md")]


@pytest.mark.parametrize("tag", available_tags())
def test_the_manual_lists_todays_keys_and_flags(tag):
    text = manual_path(tag).read_text(encoding="utf-8")
    assert text == up_to_date(tag), "run python -m tools.manuals"
    assert text.count("<!-- end -->") == 4


def test_every_link_between_pages_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
