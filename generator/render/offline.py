"""What lets a reader keep a language on their device: the service worker, its list and the manifests."""

import json
import posixpath
from base64 import b64encode
from collections.abc import Mapping, Set
from decimal import Decimal
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from generator.prose.scope import Scope
from generator.render import interpreter
from generator.render.scripts import SERVICE_WORKER

WORKER = "sw.js"
MANIFEST = "manifest.webmanifest"
SIZE = "\ue000"
"""Stands in a page for the size of its language, which is known only when all pages are there."""
_ICON = "icon.png"


def manifest(home: Scope) -> bytes:
    facts = {
        "name": home.words.say("site.name"),
        "description": home.words.say("site.tagline"),
        "lang": home.words.language.tag,
        "start_url": "./",
        "scope": "../",
        "display": "standalone",
        "background_color": "#fcfaf5",
        "icons": [
            {"src": home.asset(_ICON), "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
        ],
    }
    return json.dumps(facts, ensure_ascii=False, indent=1).encode()


def add_worker(files: dict[str, bytes | Path], homes: list[Scope], used: Mapping[str, Set[str]]) -> None:
    """`used` has each language's pictures and downloads."""

    def read(uri: str) -> bytes:
        data = files[uri]
        return data if isinstance(data, bytes) else data.read_bytes()

    assets = homes[0].assets
    lists = {}
    for home in homes:
        tag = home.words.language.tag
        own = {uri for uri in files if uri.startswith((home.folder, "code/", interpreter.FOLDER))}
        pages = [uri for uri in own if posixpath.basename(uri) == "index.html"]
        html = b"".join(map(read, pages))
        linked = {uri for uri in assets.files if quote(uri).encode() in html}
        uris = sorted(own | linked | ({"index.html", assets.folder + _ICON, *used[tag]} & files.keys()))
        tenths = -(-sum(len(read(uri)) for uri in uris) // 100_000)
        size = home.words.number(Decimal(tenths) / 10).encode()
        files.update(
            {uri: read(uri).replace(SIZE.encode(), size) for uri in pages if isinstance(files[uri], bytes)}
        )
        lists[tag] = {
            quote(uri.removesuffix("index.html")): f"sha256-{b64encode(sha256(read(uri)).digest()).decode()}"
            for uri in uris
        }
    site = {"version": sha256(repr(lists).encode()).hexdigest()[:10], "files": lists}
    files[WORKER] = f"self.SITE={json.dumps(site)};\n".encode() + homes[0].sources.assets[SERVICE_WORKER]
