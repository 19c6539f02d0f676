"""Finds a table's link in a message, without what a messaging app has put around or after it."""

import re
from contextlib import suppress

from copas.net.address import PORTS, BadAddress, is_generated_name, parse_address
from copas.net.limits import WORDS_IN_A_NAME

# A link ends at a space, a query, a fragment, or a sign of markup or punctuation.
_PATH = r"[\w%./~-]*"
_WEB_LINK = re.compile(rf"(?i)https?://(?:\[[0-9a-f:.]+\]|[\w.-]+)(?::\d+)?(?:/{_PATH})?")
# The nine digits of a hosted table mark its link, even with no scheme.
_HOSTED_LINK = re.compile(
    r"(?<![^\W_])(?<![./:-])(\d{1,3}(?:\.\d{1,3}){3}:\d+/\d{3})[- ]*(\d{3})[- ]*(\d{3})(?!-?[^\W_])"
)


def find_link(message: str) -> str | None:
    """Returns the link that is likeliest to be a table's, or None if the text must be read whole.

    That is so when it has no link, and when spaces may separate the words of the table's name.
    """
    if hosted := _HOSTED_LINK.search(message.replace("http://", " ")):
        return "-".join(hosted.groups())
    ranked = []
    for found in _WEB_LINK.finditer(message):
        with suppress(BadAddress):
            address = parse_address(link := found[0].rstrip("._~"))
            if not address.table:
                continue
            is_generated = is_generated_name(address.table)
            is_whole = address.table.count("-") + 1 >= WORDS_IN_A_NAME
            next_word = re.match(r" +(\w+)", message[found.end() :])
            if is_generated and not is_whole and next_word and is_generated_name(next_word[1]):
                return None
            is_ours = address.port in PORTS or (is_generated and is_whole)
            ranked.append((not is_ours, len(address.folders), link))
    return min(ranked)[2] if ranked else None
