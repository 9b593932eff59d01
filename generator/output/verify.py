"""Checks the rendered site before any of it is written: links, anchors, and translations against sources."""

import re
from collections import Counter
from functools import lru_cache
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

from generator.problems import Kind, Report, line_at, suggestion
from generator.render.rendered import Document, RenderedSite
from generator.sources.site import Sources
from generator.sources.tree import IN_PACKAGE

# Far quicker than parsing, and as exact, since < and > are escaped everywhere but around tags.
ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")
_ID = re.compile(r' id="([^"<>]*)"(?=[^<>]*>)')
_LINK = re.compile(r' (?:href|src)="([^"<>]*)"(?=[^<>]*>)')


def verify(site: RenderedSite, report: Report) -> None:
    _check_links(site, report)
    for document in site.documents.values():
        if original := site.documents.get(document.original_uri):
            _check_translation(document, original, report)


@lru_cache(maxsize=256)
def _scan(page: bytes) -> tuple[Counter[str], set[str]]:
    """A page's ids, and its links except those to them. Cached, since a preview changes few pages."""
    html = page.decode()
    ids = Counter(_ID.findall(html))
    return ids, {href for href in _LINK.findall(html) if not (href.startswith("#") and href[1:] in ids)}


@lru_cache(maxsize=8192)
def _resolve(base_path: str, uri: str, href: str) -> tuple[str, str] | None:
    """The file and the anchor that a link names, unless it leads to another site."""
    if ELSEWHERE.match(href):
        return None
    address = urlsplit(unescape(href))
    path = urljoin(f"{base_path}{uri}", address.path)
    target = unquote(path.removeprefix(base_path)) + ("index.html" if path.endswith("/") else "")
    return target, unquote(address.fragment)


def _check_links(site: RenderedSite, report: Report) -> None:
    base_path = site.base_path

    def html_of(uri: str) -> bytes:
        data = site.files[uri]
        assert isinstance(data, bytes), "documents are rendered, not copied"
        return data

    def anchors(uri: str) -> Counter[str]:
        return _scan(html_of(uri))[0]

    def mistake(uri: str, href: str) -> str:
        if not (found := _resolve(base_path, uri, href)):
            return ""
        target, anchor = found
        if target not in site.files:
            return "leads nowhere; link to a page's file, such as formula.md"
        if not anchor or not (document := site.documents.get(target)) or anchor in anchors(target):
            return ""
        # These two have been reported at their cause, which is not this link.
        if not document.is_readable or (document.original_uri and anchor in anchors(document.original_uri)):
            return ""
        advice = suggestion(anchor, anchors(target), f"add {{#{anchor}}} to a heading")
        return f"names an anchor that is not there; {advice}"

    for uri, document in site.documents.items():
        own, links = _scan(html_of(uri))
        for href in links:
            if cause := mistake(uri, href):
                html = html_of(uri).decode()
                path, line, written = _origin(unescape(href), document, site.sources) or (
                    uri,
                    line_at(html, html.find(f'"{href}"')),
                    href,
                )
                # A host cannot mend the package's link to a heading that their own page lacks.
                kind: Kind = "warning" if path.startswith(IN_PACKAGE) and "#" in written else "error"
                report.add(kind, path, line, f"the link '{written}' {cause}")
        for anchor, count in own.items():
            if count > 1:
                line = document.outline.ids.get(anchor, 1)
                report.error(document.path, line, f"the id '{anchor}' is used twice on the page; rename one")


def _origin(href: str, document: Document, sources: Sources) -> tuple[str, int, str] | None:
    """Where a link was written, and how."""
    if link := document.outline.links.get(href):
        return document.path, *link
    fragment = href.partition("#")[2]
    for needle in (f'"{href}"', f'#{fragment}"'):
        for template in sources.templates.values():
            if needle in template.text:
                return template.path, line_at(template.text, template.text.index(needle)), href
    return None


def _check_translation(document: Document, original: Document, report: Report) -> None:
    if not document.is_readable:
        return
    for part in original.outline.lines.keys() - document.outline.lines.keys():
        place = f"{original.path}:{original.outline.lines[part]}"
        report.warn(
            document.path, document.body_line, f"the translation drops {part} of {place}; put it back"
        )
