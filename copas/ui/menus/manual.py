"""Opens the manual in the player's browser."""

import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.narration.language import Language
from copas.narration.manual import manual_file_name, manual_page
from copas.resources import LOCALES
from copas.storage.exports import export_folder
from copas.storage.files import write_durably
from copas.storage.os_errors import file_error_cause
from copas.ui.core.context import Context
from copas.ui.core.ports import OpenInBrowser


@dataclass(eq=False, repr=False)
class ManualOpener:
    """Shows the manual of the player's language in a browser, and then says how that went."""

    context: Context
    open_in_browser: OpenInBrowser
    _is_opening: bool = False

    def open(self) -> None:
        context = self.context
        if self._is_opening:  # An impatient Enter must not open a second copy.
            context.say("loading")
            return
        self._is_opening = True
        show = partial(self._show, context.language)
        context.loader.run_to_completion(show, context.speaker.report)

    def _show(self, language: Language) -> Announcement:
        """Returns what to tell the player. It blocks."""
        try:
            page = _shipped_page(language.tag)
            if not page:
                # A sandboxed browser can read Documents, but no hidden or temporary folder.
                page = export_folder() / manual_file_name(language.tag)
                text = manual_page(language.tag)
                try:
                    write_durably(page, text.encode())
                except OSError as error:
                    return _not_saved(language, page, error)
            if self.open_in_browser(page):
                return language.announce("manual-opened")
            return language.announce("manual-no-browser", Cue.REFUSAL, file=str(page))
        finally:
            self._is_opening = False


def _shipped_page(tag: str) -> Path | None:
    """Returns the page that the Windows download has beside Copas.exe, if it is there."""
    page = Path(sys.executable).with_name(manual_file_name(tag))
    return page if hasattr(sys, "frozen") and page.is_file() else None


def _not_saved(language: Language, page: Path, error: OSError) -> Announcement:
    return language.announce(
        "manual-not-saved",
        Cue.REFUSAL,
        cause=language(file_error_cause(error)),
        file=str(page),
        source=str(LOCALES / language.tag / "manual.md"),
    )
