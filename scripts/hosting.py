"""Serves a built folder on loopback as GitHub Pages does: under a subpath, gzipped, with its 404 page."""

import gzip
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Page, Response

from generator.preview.media import content_type


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    is_stopped = False


@lru_cache
def _gzipped(data: bytes) -> bytes:
    """Kept, so that the server takes little processor time from a browser that is being measured."""
    return gzip.compress(data, compresslevel=6)


@contextmanager
def hosted(
    folder: Path, base_path: str = "/repo/", fails: Callable[[BaseHTTPRequestHandler], bool] = lambda _: False
) -> Iterator[str]:
    """Yields the site's address. `fails` may deal with a request in the server's place."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            if server.is_stopped or fails(self):  # A browser may have kept the connection open.
                self.close_connection = True
                return
            path = unquote(urlsplit(self.path).path)
            file = folder / (path.removeprefix(base_path) + ("index.html" if path.endswith("/") else ""))
            is_found = (
                path.startswith(base_path)
                and file.resolve().is_relative_to(folder.resolve())
                and file.is_file()
            )
            file = file if is_found else folder / "404.html"
            body = _gzipped(file.read_bytes())
            with suppress(ConnectionError):
                self.send_response(200 if is_found else 404)
                self.send_header("Content-Type", content_type(file.name))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not news."""

    with _Server(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{base_path}"
        server.is_stopped = True
        server.shutdown()


class Weight(NamedTuple):
    """Bytes as they travel, each file gzipped."""

    total: int
    script: int


def first_visit(page: Page, url: str) -> Weight:
    """What a page loads with an empty cache."""
    responses: list[Response] = []

    def note(response: Response) -> None:
        responses.append(response)

    page.route("**", lambda route: route.continue_())  # Routing turns the cache off.
    page.on("response", note)
    page.goto(url)
    page.remove_listener("response", note)
    page.unroute("**")
    sizes = {response.url: int(response.headers["content-length"]) for response in responses}
    return Weight(sum(sizes.values()), sum(size for url, size in sizes.items() if url.endswith(".js")))
