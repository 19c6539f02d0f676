"""Declares what `cli` gives a host, so that guests can join in a browser."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from copas.net.hosting import SiteFactory


class BrowserGuests(NamedTuple):
    """How guests in a browser are served, and whether they can be shown a QR code."""

    make_site: "SiteFactory"
    has_screen: bool  # A terminal draws no picture.
