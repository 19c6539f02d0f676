"""Words an address for a voice, which would otherwise read 192.168 as one large number."""

import re
from collections.abc import Callable

from copas.narration.announcement import Announcement
from copas.narration.language import Language
from copas.ui.core.context import Context
from copas.ui.core.field_echo import PUNCTUATION_MESSAGES


def spoken_table_name(table: str) -> str:
    """Returns a name's words, or a code's digits one by one, with a pause after each group."""
    parts = table.split("-")
    is_code = all(part.isdigit() for part in parts)
    return ", ".join(" ".join(part) for part in parts) if is_code else " ".join(parts)


def announce_table_name(context: Context, message: str, table: str) -> Announcement:
    """Words a message that has a table's name as `$table`."""
    language, written = context.language, table.replace("-", " ")
    spoken = spoken_table_name(table) if context.speaker.speaks else written
    return Announcement(language(message, table=spoken), language.braille(message, table=written))


def spoken_address(language: Language, address: str) -> str:
    """Returns the address with each sign as a word, and no hyphens in the table's name."""
    server, slash, table = address.rpartition("/")
    if server and not server.endswith("/"):
        address = server + slash + spoken_table_name(table)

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
