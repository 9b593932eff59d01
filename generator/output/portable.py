"""Makes a site work from a disk, where a link to a folder shows a listing and no path is the root."""

import re

from generator.output.verify import ELSEWHERE
from generator.render.rendered import RenderedSite

# On the finished pages, since a host's own templates and pages may spell out an address as well.
_ADDRESS = re.compile(r'( (?:href|src|data-page)="| content="0; url=)([^"<>?#]+)(?=[^<>]*>)')


def make_portable(site: RenderedSite) -> None:
    for uri in site.documents:
        html, top = site.files[uri], "../" * uri.count("/")
        assert isinstance(html, bytes), "documents are rendered, not copied"

        def from_disk(found: re.Match[str], top: str = top) -> str:
            path = found[2]
            if ELSEWHERE.match(path):
                return found[0]
            if path.startswith(site.base_path):
                path = top + path.removeprefix(site.base_path) or "./"
            return found[1] + path + ("index.html" if path.endswith("/") else "")

        site.files[uri] = _ADDRESS.sub(from_disk, html.decode()).encode()
