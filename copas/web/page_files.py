"""Assembles the files in page/ into whole documents, so that each takes one request.

`index.html` names no style or script. Every style sheet is put in its head and every script at the
end of its body, and the content policy allows those and nothing else, by their hashes. In the
HTML, `{{NAME}}` stands for the label of that name.
"""

import gzip
import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from copas.web.languages import page_labels, shared_language

PAGE_FOLDER = Path(__file__).resolve().parent / "page"
# The page for a link that leads to no game. It has a style of its own, and no script.
_NOTICE_FOLDER = PAGE_FOLDER / "notice"
_PLACEHOLDER = re.compile(r"\{\{([\w-]+)\}\}")


class HtmlDocument(NamedTuple):
    """A page that is ready to send, with what its content policy must allow."""

    gzipped: bytes
    policy: str


@cache
def game_page(tag: str) -> HtmlDocument:
    """Returns the page on which the game is played, with its labels in one language."""
    language = shared_language(tag)
    labels = page_labels(language)
    style = _joined(sorted(PAGE_FOLDER.glob("*.css"), key=_style_order))
    script = _joined(sorted(PAGE_FOLDER.glob("*.js"), key=_script_order))
    # With no "<" in it, no label can end the element.
    data = json.dumps(labels, ensure_ascii=False).replace("<", "\\u003c")
    # Chat programs show these two beside a link. They name neither the table nor anyone at it.
    previews = (
        f'<meta property="og:title" content="{escape(language("site-preview-title"))}">\n'
        f'<meta property="og:description" content="{escape(language("site-preview-text"))}">\n'
    )
    html = _assemble(
        PAGE_FOLDER / "index.html",
        tag,
        labels,
        head=f"{previews}<style>{style}</style>",
        body=f'<script type="application/json" id="labels">{data}</script>\n'
        f"<script>{script}</script>",
    )
    return HtmlDocument(html, f"style-src {_hash_source(style)}; script-src {_hash_source(script)}")


@lru_cache(maxsize=64)
def notice_page(tag: str, title: str, text: str) -> HtmlDocument:
    """Returns a plain page with a heading and one paragraph."""
    style = _read(_NOTICE_FOLDER / "notice.css")
    values = {"title": title, "text": text}
    html = _assemble(_NOTICE_FOLDER / "notice.html", tag, values, head=f"<style>{style}</style>")
    return HtmlDocument(html, f"style-src {_hash_source(style)}")


def icon() -> str:
    """Returns the site's icon, as SVG."""
    return _read(PAGE_FOLDER / "icon.svg")


def _assemble(path: Path, tag: str, values: Mapping[str, str], head: str, body: str = "") -> bytes:
    html = re.sub(r"<html\b[^>]*>", f'<html lang="{tag}">', _read(path), count=1)
    html = _PLACEHOLDER.sub(lambda found: escape(values[found[1]]), html)
    # With an icon in the page, a browser asks for none.
    head = f'<link rel="icon" href="data:image/svg+xml,{quote(icon())}">\n{head}'
    start, _, rest = html.partition("</head>")
    middle, _, end = rest.rpartition("</body>")
    return gzip.compress(f"{start}{head}\n</head>{middle}{body}\n</body>{end}".encode(), 6, mtime=0)


def _style_order(path: Path) -> tuple[bool, str]:
    return path.name != "base.css", path.name


def _script_order(path: Path) -> tuple[bool, bool, str]:
    """The scripts share one scope. Those that draw come first, and the one that starts all last."""
    return path.name == "main.js", not path.name.startswith("render"), path.name


def _joined(paths: list[Path]) -> str:
    return "\n".join(map(_read, paths))


@cache
def _read(path: Path) -> str:
    # Reading as text drops any carriage returns, as a browser does before it checks a hash.
    return path.read_text("utf-8")


def _hash_source(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
