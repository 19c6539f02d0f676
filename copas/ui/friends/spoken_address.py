"""An address for the ear. Left to itself, a voice reads 192.168 as one large number."""

import re
from collections.abc import Callable

from copas.narration.announcement import Announcement
from copas.narration.language import Language
from copas.ui.core.context import Context
from copas.ui.core.text_prompt import PUNCTUATION_MESSAGES


def spoken_address(say: Language, address: str) -> str:
    """With each sign as a word. A table's name needs no hyphens, so those are left out."""
    server, slash, table = address.rpartition("/")
    if server and not server.endswith("/"):
        address = server + slash + table.replace("-", " ")

    def named(sign: re.Match[str]) -> str:
        return f"{',' if sign[0] in ':/' else ''} {say(PUNCTUATION_MESSAGES[sign[0]])} "

    return " ".join(re.sub(r"[][.:/-]", named, address).split()).replace(" ,", ",")


def announce_address(
    context: Context, address: str, compose: Callable[[Language, str], str]
) -> Announcement:
    """Braille keeps the real address, and so does a printed line, from which it is copied."""
    say = context.language
    heard = spoken_address(say, address) if context.speaker.speaks else address
    return Announcement(compose(say, heard), compose(say.braille, address))
