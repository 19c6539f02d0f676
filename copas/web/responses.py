"""Makes the site's HTTP responses, with the headers that keep a page and its link private."""

import gzip
import hashlib
from functools import lru_cache
from http import HTTPStatus

from copas.net.transport.http import HttpRequest, HttpResponse
from copas.web.host_check import read_host
from copas.web.page_files import HtmlDocument

_BASE_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _BASE_POLICY,
    # A link is its table's password, so no other site, search engine or cache is to learn of it.
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# With Trusted Types required and none allowed, no script can ever turn text into markup.
_PAGE_POLICY = "img-src data:; require-trusted-types-for 'script'; trusted-types 'none'"


def empty_response(status: HTTPStatus) -> HttpResponse:
    return HttpResponse(status, _HEADERS)


def redirect(location: str) -> HttpResponse:
    return HttpResponse(HTTPStatus.TEMPORARY_REDIRECT, _HEADERS | {"Location": location})


def page_response(
    request: HttpRequest, page: HtmlDocument, status: HTTPStatus = HTTPStatus.OK
) -> HttpResponse:
    policy = f"{_BASE_POLICY}; {_PAGE_POLICY}; {page.policy}; connect-src {_own_sources(request)}"
    headers = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy}
    return _compressed(request, status, _HEADERS | headers, page.gzipped)


class CachedFile:
    """A file that a browser keeps. It asks each time whether the file has changed."""

    def __init__(self, content_type: str, gzipped: bytes) -> None:
        self._gzipped = gzipped
        # The tag is weak, because it stands for the file with gzip and without.
        self._tag = f'W/"{hashlib.sha256(gzipped).hexdigest()[:20]}"'
        self._headers = _HEADERS | {
            "Content-Type": content_type,
            "Cache-Control": "private, no-cache",
            "ETag": self._tag,
        }

    def response(self, request: HttpRequest) -> HttpResponse:
        if self._tag in request.headers.get("if-none-match", ""):
            return HttpResponse(HTTPStatus.NOT_MODIFIED, self._headers)
        return _compressed(request, HTTPStatus.OK, self._headers, self._gzipped)


def accepted(header: str) -> list[str]:
    """Returns the choices of a header such as Accept-Language, the most wanted first."""
    weights = {}
    for entry in header.lower().replace(" ", "").split(",")[:50]:
        choice, _, weight = entry.partition(";q=")
        try:
            weights[choice] = float(weight or 1)
        except ValueError:
            continue
    wanted = (choice for choice, weight in weights.items() if weight > 0)
    return sorted(wanted, key=lambda choice: -weights[choice])


def _compressed(
    request: HttpRequest, status: HTTPStatus, headers: dict[str, str], gzipped: bytes
) -> HttpResponse:
    if "gzip" in accepted(request.headers.get("accept-encoding", "")):
        return HttpResponse(status, headers | {"Content-Encoding": "gzip"}, gzipped)
    return HttpResponse(status, headers, _decompressed(gzipped))


@lru_cache(maxsize=8)
def _decompressed(gzipped: bytes) -> bytes:
    return gzip.decompress(gzipped)


def _own_sources(request: HttpRequest) -> str:
    """Returns where the page may connect. Before Safari 15.4, 'self' leaves out WebSockets."""
    name = read_host(request).name
    if not name or "[" in name or "_" in name:  # A policy has no way to write these.
        return "'self'"
    host = request.headers["host"]
    return f"'self' ws://{host} wss://{host}"
