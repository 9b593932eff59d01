"""Gives MkDocs and Hugo the site's prose and tables as Markdown, without its pictures and tools."""

from pathlib import Path

from bs4 import BeautifulSoup
from markdownify import markdownify

_HUGO_LAYOUT = """<!doctype html><html><head><title>{{ .Title }}</title></head><body>
<nav>{{ range .Site.RegularPages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}</nav>
{{ .Content }}</body></html>"""


def write_peer_projects(site: Path, mkdocs: Path, hugo: Path) -> None:
    # MkDocs runs without its search index, since we build none.
    files = {
        mkdocs / "mkdocs.yml": "site_name: Hanoi\nplugins: []\n",
        hugo / "config.toml": 'baseURL = "/"\ndisableKinds = ["taxonomy", "term", "RSS"]\n',
        hugo / "layouts/_default/single.html": _HUGO_LAYOUT,
        hugo / "layouts/_default/list.html": _HUGO_LAYOUT,
    }
    for page in site.glob("*/**/index.html"):
        name = page.parent.relative_to(site).as_posix()
        text = f"---\ntitle: {name}\n---\n{_as_markdown(page)}"
        files[mkdocs / f"docs/{name}/index.md"] = files[hugo / f"content/{name}/page.md"] = text
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


def _as_markdown(page: Path) -> str:
    soup = BeautifulSoup(page.read_text("utf-8"), "html.parser")
    for part in soup.select("svg, hanoi-player, select, button, noscript"):
        part.decompose()
    for block in soup.select("table[data-moves] tbody"):
        block.unwrap()  # One table, not a new one for each block of rows.
    parts = soup.select("main > .title, hanoi-solution table, main > .prose")
    return "\n\n".join(markdownify(str(part), strip=["a"], heading_style="atx") for part in parts)
