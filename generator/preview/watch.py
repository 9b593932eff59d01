"""Notices that a source has changed.

It compares listings, because the system's notifications stay with a folder that was replaced, and do not
follow links or reach shared drives. A listing of the whole site takes a few milliseconds.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.problems import Report
from generator.sources.folders import BUNDLED, PACKAGED, list_files

_PAUSE = 0.03
_SETTLING = 0.01


def _listing(root: Path) -> list[object]:
    report = Report()
    listing: list[object] = []
    # The package changes too where it is a clone, installed for editing.
    for folder in {root, PACKAGED} - {BUNDLED}:
        for path in list_files(folder, report).values():
            with suppress(OSError):
                status = path.stat()
                listing.append((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))
    return [*listing, report.errors]


def changes(root: Path) -> Iterator[None]:
    """Yields at once, and then whenever the files differ from those of the last time and have settled."""
    known = None
    while True:
        started = time.monotonic()
        listing = _listing(root)
        if listing == known:
            time.sleep(max(_PAUSE, 4 * (time.monotonic() - started)))
            continue
        time.sleep(_SETTLING)
        if listing == _listing(root):
            known = listing
            yield
