"""Names the one table of a server that runs inside a host's game."""

from hashlib import blake2b
from secrets import compare_digest
from typing import NamedTuple

from copas.net.address import table_key

_CODE_DIGITS = 9


def link_code(host_token: str) -> str:
    """Returns the end of a hosted table's link, such as "482-913-570".

    Digits are the same in every language, and a phone has them on the keys that it shows for the
    rest of the link. At the rate of `limits.JOIN_ATTEMPTS`, one address that guesses for a whole
    day has about one chance in 58,000.

    The code is a hash of the host's token, so a reopened table has the same one. It travels
    unencrypted, and reveals neither the token nor the five words.
    """
    digest = blake2b(b"copas link", key=bytes.fromhex(host_token), digest_size=16).digest()
    digits = f"{int.from_bytes(digest) % 10**_CODE_DIGITS:0{_CODE_DIGITS}}"
    return "-".join(digits[start : start + 3] for start in range(0, _CODE_DIGITS, 3))


class HostedTable(NamedTuple):
    """The only table of a server inside a host's game. Only the host's token can open it."""

    name: str  # As `table_key` gives it. It may be five words, which no browser is to be shown.
    token: str

    def serves(self, key: str) -> bool:
        """Returns whether this `table_key` is the table's name or the code in its link."""
        names = self.name, table_key(link_code(self.token))
        return any(compare_digest(key.encode(), name.encode()) for name in names)
