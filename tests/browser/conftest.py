"""Shares one Chromium among the tests of each file."""

import pytest

from testkit.browser import open_chromium
from testkit.sandbox import open_sandbox


@pytest.fixture(scope="module")
def running_chromium():
    # Not for the whole run: Playwright keeps an event loop on this thread while it is open.
    with open_sandbox() as sandbox, open_chromium(sandbox) as chromium:
        yield chromium


@pytest.fixture
def chromium(running_chromium):
    """Gives a `Chromium`, and fails the test if any page had an error or called another site."""
    yield running_chromium
    running_chromium.close_pages()
    problems, running_chromium.problems = running_chromium.problems, []
    assert not problems
