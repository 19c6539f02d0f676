"""Words an address for a voice, which would otherwise read 192.168 as one large number."""

import re
from collections.abc import Callable

from copas.narration.announcement import Announcement
from copas.narration.language import Language
from copas.ui.core.context import Context
from copas.ui.core.text_prompt import PUNCTUATION_MESSAGES


def spoken_address(language: Language, address: str) -> str:
    """Returns the address with each sign as a word, and no hyphens in the table's name."""
    server, slash, table = address.rpartition("/")
    if server and not server.endswith("/"):
        address = server + slash + table.replace("-", " ")

    def named(sign: re.Match[str]) -> str:
        return f"{',' if sign[0] in ':/' else ''} {language(PUNCTUATION_MESSAGES[sign[0]])} "

    return " ".join(re.sub(r"[][.:/-]", named, address).split()).replace(" ,", ",")


def announce_address(
    context: Context, address: str, compose: Callable[[Language, str], str]
) -> Announcement:
    """Words a line with an address in it, which `compose` is given as its second argument.

    Only a voice gets the spoken form. Braille keeps the real address, and so does a printed line,
    from which it may be copied.
    """
    language = context.language
    spoken = spoken_address(language, address) if context.speaker.speaks else address
    return Announcement(compose(language, spoken), compose(language.braille, address))
