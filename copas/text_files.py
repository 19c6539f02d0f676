"""Decodes a text file that a person may have saved from any common editor."""

import errno
import re

_UTF_16_WITH_NO_BOM = re.compile(rb"(\0[^\0]){2}|([^\0]\0){2}")


def decode_text(data: bytes) -> str:
    """Decodes UTF-8, Windows-1252 or UTF-16 with a BOM, and turns every line end into a newline.

    Another encoding of one byte a letter cannot be told from Windows-1252, and is read as that.
    Raises OSError with EILSEQ for any other text, and ValueError for data that is not text.
    """
    if _UTF_16_WITH_NO_BOM.match(data):
        raise OSError(errno.EILSEQ, "UTF-16 with no BOM")
    try:
        # Valid UTF-8 skips detection, which takes a short file with "À" for Windows-1252.
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        # At the usual threshold, a short file with an accented capital is refused as noise.
        best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100).best()
        if best is None:
            raise (ValueError() if 0 in data else OSError(errno.EILSEQ, "no encoding")) from None
        text = str(best)
    return text.replace("\r\n", "\n").replace("\r", "\n")
