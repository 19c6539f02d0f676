"""Encodes a link as a QR code, for the window and the page to draw."""

from functools import lru_cache

import segno


@lru_cache(maxsize=256)  # Every picture of a waiting room asks again.
def qr_rows(link: str) -> tuple[str, ...]:
    """Returns the code's rows, with "1" for a dark module, and without the margin around them."""
    # A screen is never torn or smudged, so larger modules help more than error correction would.
    code = segno.make_qr(link, error="l")
    return tuple("".join(map(str, row)) for row in code.matrix)
