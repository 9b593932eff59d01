"""Renders every file of the site."""

from dataclasses import replace
from functools import partial
from urllib.parse import quote

from markupsafe import Markup

from generator.i18n.languages import SOURCE_TAG
from generator.problems import ProblemError, Report, suggestion
from generator.prose.front import render_heading
from generator.prose.page import render_prose
from generator.prose.scope import Heading, Scope
from generator.puzzle import classic
from generator.render import navigation, offline
from generator.render.assets import Assets
from generator.render.copies import add_copies
from generator.render.downloads import moves_csv, moves_txt
from generator.render.interpreter import interpreter
from generator.render.look import accent_css, custom_css
from generator.render.rendered import Document, RenderedSite
from generator.render.reuse import kept_since
from generator.render.templates import template_renderer
from generator.sources.addresses import places
from generator.sources.site import Sources

_STYLESHEET = Markup('<link rel="stylesheet" href="{}">')
_DOWNLOADS = {"moves.txt": moves_txt, "moves.csv": moves_csv}


def render(sources: Sources, report: Report, last: RenderedSite | None = None) -> RenderedSite:
    """Pages that nothing has changed since the `last` site are taken from it."""
    used: set[str] = set()
    own_css = accent_css(sources.settings, report) + custom_css(sources, used.add, report)
    assets = Assets(sources.assets, own_css, report)
    site = RenderedSite(sources, dict(assets.files), {})
    scopes = page_scopes(sources, assets, report)
    homes = [scope for scope in scopes if not scope.place.folder]
    if len(homes) < len(sources.editions):
        raise ProblemError(f"content/{SOURCE_TAG}/index.md", 1, "the home page is missing; restore it")
    if any(scope.place.page.layout == "lab" for scope in scopes):
        site.files.update(interpreter().files)
    footer = navigation.footer_pages(homes)
    kept_of = kept_since(last, sources, scopes)
    for scope in scopes:
        with report.catching():
            kept = kept_of(scope)
            if last and kept:
                _copy_page(scope, last, site)
            else:
                _render_content(scope, site, report)
            if kept != "page":
                _render_frame(scope, footer, site, report)
    with report.catching():
        _render_root(scopes, homes, footer, site)
    everywhere = {*used, f"content/{sources.settings.logo}"}
    outlines = [document.outline for document in site.documents.values()]
    used = everywhere.union(*(outline.files for outline in outlines))
    shown = everywhere.union(*(outline.pictures for outline in outlines))
    if sources.settings.can_be_kept:
        site.files[offline.WORKER] = b""  # So that no copy takes its place.
        site.files.update({home.folder + offline.MANIFEST: offline.manifest(home) for home in homes})
    add_copies(sources, used, shown, site.files, report)
    if sources.settings.can_be_kept and not report.errors:
        offline.add_worker(
            site.files, homes, {tag: _copies_for(tag, everywhere, site) for tag in sources.editions}
        )
    return site


def _copies_for(tag: str, everywhere: set[str], site: RenderedSite) -> set[str]:
    own = (document.outline.files for uri, document in site.documents.items() if uri.startswith(f"{tag}/"))
    return {site.sources.uri_of(path) for path in everywhere.union(*own) if path in site.sources.files}


def page_scopes(sources: Sources, assets: Assets, report: Report) -> list[Scope]:
    new_scope = partial(Scope, sources, assets, template_renderer(sources.templates))
    scopes: list[Scope] = []
    for edition in sources.editions.values():
        shown = {name: page for name, page in edition.pages.items() if name not in sources.hidden}
        own = [new_scope(edition, place, {}) for place in places(shown, sources.settings)]
        headings = {scope.place.folder: render_heading(scope, report) for scope in own}
        scopes += [replace(scope, headings=headings) for scope in own]
    return scopes


def _copy_page(scope: Scope, last: RenderedSite, site: RenderedSite) -> None:
    names = ("index.html", *(_DOWNLOADS if scope.place.disks else ()))
    site.files.update({scope.folder + name: last.files[scope.folder + name] for name in names})
    site.documents[f"{scope.folder}index.html"] = last.documents[f"{scope.folder}index.html"]


def _render_content(scope: Scope, site: RenderedSite, report: Report) -> None:
    """What is the page's own: its downloads and its layout."""
    page, disks = scope.place.page, scope.place.disks
    uri = f"{scope.folder}index.html"
    if uri in site.documents:
        raise ProblemError(
            page.path, 1, f"{site.documents[uri].path} has the same address; rename one of the two"
        )
    # Until the page is done it counts as unreadable, so that a failure is told once and not at every link.
    site.files[uri] = b""
    site.documents[uri] = Document(page.path, is_readable=False)
    if disks is not None:
        for name, write_moves in _DOWNLOADS.items():
            site.files[scope.folder + name] = write_moves(classic(disks), scope.words)

    heading = scope.headings[scope.place.folder]
    prose, outline = render_prose(scope, report)
    main = scope.render(
        _layout(scope), heading=heading, prose=prose, disks=disks, has_english=outline.has_english
    )
    outline.files.update(scope.offered)
    # Linked here and not in page.html, so that a host's own copy of that gets them too.
    links = (_STYLESHEET.format(scope.asset(name)) for name in scope.assets.sheets_for(main))
    is_translation = page.translations is None and page.state in ("current", "outdated")
    original_uri = f"{SOURCE_TAG}/{scope.place.folder}index.html" if is_translation else ""
    main = Markup().join([*links, main])
    site.documents[uri] = Document(
        page.path, page.body_line, outline, original_uri, page.is_readable, main, frozenset(scope.said)
    )


def _render_frame(scope: Scope, footer: list[Heading], site: RenderedSite, report: Report) -> None:
    page, uri = scope.place.page, f"{scope.folder}index.html"
    document = site.documents[uri]
    site.documents[uri] = Document(page.path, is_readable=False)
    scope.said.clear()
    bundle = scope.assets.scripts.for_page(document.main)
    site.files[uri] = scope.render(
        "page.html",
        heading=scope.headings[scope.place.folder],
        main=document.main,
        menu=navigation.menu(scope),
        footer_pages=navigation.footer_of(scope, footer),
        next_places=navigation.next_places(scope, report),
        languages=[each.language for each in scope.sources.editions.values() if page.name in each.pages],
        alternates=navigation.alternates(scope),
        bundle=bundle,
        offline_size=offline.SIZE,
        script_words=scope.words.for_script(bundle.phrases) if bundle.phrases else None,
        # The first release's page.html loads its scripts from these two.
        modules=[bundle.name],
        preloads=[],
    ).encode()
    site.documents[uri] = replace(document, said_in_frame=frozenset(scope.said))


def _layout(scope: Scope) -> str:
    page = scope.sources.structure_of(scope.place.page)
    layouts = [name[8:-5] for name in scope.sources.templates if name.startswith("layouts/")]
    if page.layout not in layouts:
        advice = suggestion(page.layout, layouts)
        raise ProblemError(page.path, page.line_of("layout"), f"unknown layout '{page.layout}'; {advice}")
    return f"layouts/{page.layout}.html"


def _render_root(scopes: list[Scope], homes: list[Scope], footer: list[Heading], site: RenderedSite) -> None:
    """The files that belong to no one language."""
    home = next(scope for scope in homes if scope.edition is site.sources.default)
    # GitHub Pages shows 404.html at any depth, so its links alone cannot be relative.
    for uri, root in (("index.html", ""), ("404.html", site.base_path)):
        site.files[uri] = home.render(
            f"root/{uri}",
            voices=[scope.words for scope in homes],
            root=root,
            href=lambda uri, root=root: root + quote(uri),
            listed=navigation.alternates(home),
            footer_pages=footer,
        ).encode()
        site.documents[uri] = Document(f"templates/root/{uri}")
    if base_url := site.sources.settings.base_url:
        listed = [
            (scope, navigation.alternates(scope))
            for scope in scopes
            if not scope.place.page.is_mostly_english and scope.place.page.layout != "embed"
        ]
        sitemap = home.render("root/sitemap.xml", listed=listed, home_languages=navigation.alternates(home))
        site.files["sitemap.xml"] = sitemap.encode()
        site.files["robots.txt"] = f"User-agent: *\nAllow: /\n\nSitemap: {base_url}sitemap.xml\n".encode()
