"""Makes the manual's HTML page, which Help opens and the Windows download carries."""

import html
import re

from copas.resources import LOCALES

_PAGE = """<!DOCTYPE html>
<html lang="{tag}">
<head><meta charset="utf-8"><title>{title}</title></head>
<body><main>
{body}
</main></body>
</html>
"""


def manual_file_name(tag: str) -> str:
    return f"Manual {tag}.html"


def manual_page(tag: str) -> str:
    """Joins a language's manual, rules and reference into one HTML page, with a section each."""
    import markdown
    from markdown.extensions.toc import TocExtension, slugify_unicode

    texts = {
        name: (LOCALES / tag / f"{name}.md").read_text(encoding="utf-8-sig")
        for name in ("manual", "rules", "reference")
    }
    sections = []
    for name, text in texts.items():
        linked = re.sub(r"\]\((\w+)\.md\)", r"](#\1)", text)
        # This gives each heading the ID that links to it use, accents included.
        body = markdown.markdown(linked, extensions=[TocExtension(slugify=slugify_unicode)])
        sections.append(f'<section id="{name}">\n{body}\n</section>')
    title = html.escape(texts["manual"].splitlines()[0].lstrip("# "))
    return _PAGE.format(tag=tag, title=title, body="\n".join(sections))
