"""Reads a text file as people really save one."""

import errno
import re

_UTF_16_WITH_NO_BOM = re.compile(rb"(\0[^\0]){2}|([^\0]\0){2}")


def decode_text(data: bytes) -> str:
    """UTF-8, Windows-1252 or UTF-16 with a BOM, with any line ends.

    Raises OSError with EILSEQ for text in another encoding, and ValueError for what is not text.
    """
    if _UTF_16_WITH_NO_BOM.match(data):
        raise OSError(errno.EILSEQ, "UTF-16 with no BOM")
    try:
        # What Copas wrote is never guessed at: a guess reads the name "À" as Windows-1252.
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        # At the usual threshold, a short file with an accented capital is refused as noise.
        best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100).best()
        if best is None:
            raise (ValueError() if 0 in data else OSError(errno.EILSEQ, "no encoding")) from None
        text = str(best)
    return text.replace("\r\n", "\n").replace("\r", "\n")
