"""Gives the words that a page needs apart from its picture."""

from functools import cache

from copas.narration.language import Language
from copas.settings.keymap import KeyMap

_LABEL_PREFIX = "page-"


@cache
def shared_language(tag: str) -> Language:
    """Returns the one `Language` of this tag that names the default keys."""
    return Language(tag, KeyMap().key_of)


def page_labels(language: Language) -> dict[str, str]:
    """Returns the text of every message `page-NAME`, by its NAME."""
    return {
        message.removeprefix(_LABEL_PREFIX): language(message)
        for message in language.messages()
        if message.startswith(_LABEL_PREFIX)
    }
