"""All that is known of earlier releases, so that a folder copied from one builds with today's tools.

releases/ holds each one's sources, oldest first, as `git archive COMMIT content locales templates | xz`.
"""

import re
import tarfile
from collections.abc import Mapping, Set
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from generator.problems import Report
from generator.sources.carry import carried, edits
from generator.sources.text import SourceFile, without_trailing_spaces

ARCHIVES = sorted(Path(__file__).with_name("releases").glob("*.tar.xz"))
_MERGED = (".html", ".xml", ".css")
_OWN_SCRIPT = "load a script of your own from templates/own/head.html, or edit ours in a clone"


@cache
def _releases() -> list[dict[str, bytes]]:
    """Newest first."""
    releases = []
    for path in reversed(ARCHIVES):
        with tarfile.open(path) as archive:
            releases.append(
                {each.name: file.read() for each in archive if (file := archive.extractfile(each))}
            )
    return releases


def removed_content(own: Set[str], today: Set[str]) -> frozenset[str] | None:
    """What the owner of a whole copy has deleted, or nothing if the folder is no whole copy."""

    def templates(paths: Set[str]) -> set[str]:
        return {path for path in paths if path.startswith("templates/")}

    if not (present := templates(own)):
        return None
    earlier = [] if present == templates(today) else map(dict.keys, _releases())
    origin = min([today, *earlier], key=lambda paths: len(templates(paths) ^ present))
    pages = {path for path in templates(origin) if path.endswith(".html")}
    if len(pages & own) <= len(pages) / 2:  # Nobody replaces half of them by hand.
        return None
    return frozenset(path for path in origin - own if path.startswith("content/"))


def upgraded(
    own: Mapping[str, SourceFile], packaged: Mapping[str, SourceFile], report: Report
) -> dict[str, SourceFile]:
    """The host's files, less the templates that they have not edited, and with the others up to date."""
    files = {}
    for path, file in own.items():
        with report.catching():
            if current := _upgraded(path, file, packaged, report) if path.startswith("templates/") else file:
                files[path] = current
    return files


def _upgraded(
    path: str, file: SourceFile, packaged: Mapping[str, SourceFile], report: Report
) -> SourceFile | None:
    if path in packaged and file.read_bytes() == packaged[path].read_bytes():
        return file
    if not path.endswith((*_MERGED, ".js", ".json", ".toml", ".svg")):
        return (
            None
            if any(release.get(path) == file.read_bytes() for release in _releases() if path in release)
            else file
        )
    text = file.read_text().strip("\n")
    if text in (_text(release[path]) for release in _releases() if path in release):
        return None
    if path.endswith((".toml", ".svg")) or not (origin := _origin(path, text, packaged)):
        return file  # Phrases are merged by key, and so never age.
    source, earlier = origin
    today = packaged[source].read_text().strip("\n") if source in packaged else ""
    if earlier == today:
        return file
    lines = file.read_text().rstrip("\n").split("\n")
    if today and path.endswith(_MERGED):
        merged, homeless = _carried(earlier, "\n".join(lines), today)
        advice = f"copy {packaged[source].path} over this file, and make the edit there"
    else:
        merged, homeless = "", tuple(edit.own for edit in edits(earlier.split("\n"), lines))
        advice = f"delete this file, and {_OWN_SCRIPT}"
    for edit in homeless:
        where = f"lines {edit.start + 1} to {edit.stop}" if edit[1:] else f"line {edit.start + 1}"
        problem = f"your edit in {where} of this earlier release's file has no place in today's"
        report.error(path, edit.start + 1, f"{problem}, which the tools need; {advice}")
    return replace(file, carried=merged) if merged and not homeless else None


@lru_cache(maxsize=64)
def _carried(earlier: str, own: str, today: str) -> tuple[str, tuple[range, ...]]:
    """Cached, since a preview opens the tree again after each save."""
    merged, homeless = carried(earlier.split("\n"), own.split("\n"), today.split("\n"))
    return "\n".join(merged) + "\n", tuple(edit.own for edit in homeless)


def _origin(path: str, text: str, packaged: Mapping[str, SourceFile]) -> tuple[str, str] | None:
    """The path and text of the file that this one was made from, unless it was written afresh."""
    paths = [path]
    if path not in packaged and path.endswith(".html") and "<hanoi-" in text:  # A tool, under a new name.
        paths = [other for other in packaged if other.endswith(".html")]
    versions = [(other, packaged[other].read_text().strip("\n")) for other in paths if other in packaged]
    todays = len(versions)
    versions += [
        (other, _text(release[other])) for release in _releases() for other in paths if other in release
    ]
    own = _statements(text)
    shared = [len(own & _statements(version)) for _, version in versions]
    if not any(shared):
        return None
    best = [version for version, count in zip(versions, shared, strict=True) if count == max(shared)]
    if best[0] in versions[:todays] and max(shared) < len(_statements(best[0][1])) / 2:
        return None
    return min(best, key=lambda version: len(_statements(version[1])))


def _statements(text: str) -> set[str]:
    """Its lines, and the parts of a minified one."""
    return {part.strip() for part in re.split("[\n;]", text)} - {""}


def _text(data: bytes) -> str:
    return without_trailing_spaces(data.decode()).strip("\n")
