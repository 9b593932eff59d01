"""The files that are copied into the site: static ones, and the pictures and downloads that are used."""

from collections.abc import Set
from pathlib import Path, PurePosixPath

from generator.problems import ProblemError, Report
from generator.prose.programs import PACKAGED_PROGRAMS
from generator.render.pictures import for_page, holds_location
from generator.sources.folders import STATIC
from generator.sources.site import PROGRAMS, Sources
from generator.sources.text import SourceFile

_REPLACEABLE = {"robots.txt"}


def add_copies(
    sources: Sources, used: Set[str], shown: Set[str], files: dict[str, bytes | Path], report: Report
) -> None:
    """Anything else in content/ stays private, such as the original of a picture or a draft."""
    folders = {str(folder) for uri in files for folder in PurePosixPath(uri).parents}
    for path, file in sources.files.items():
        uri = sources.uri_of(path)
        if path.startswith(PROGRAMS) and path not in used:
            if (name := path.removeprefix(PROGRAMS)) not in sources.programs or name in PACKAGED_PROGRAMS:
                continue
        elif path not in used and not path.startswith(STATIC):
            if not report.errors:  # The link to it may be in what could not be read.
                _warn_of_unused(sources, path, report)
            continue
        above = {str(folder) for folder in PurePosixPath(uri).parents}
        if (uri in files and uri not in _REPLACEABLE) or uri in folders or above & files.keys():
            report.error(file.label, 1, f"the site has something else at /{uri}; rename or move this file")
            continue
        files[uri] = file.path
        folders |= above
        with report.catching():
            file.check_download()
            if (program := sources.programs.get(path.removeprefix(PROGRAMS))) is not None:
                files[uri] = program.encode()
            else:
                files[uri] = _published(file, report, is_shown=path in shown and not path.startswith(STATIC))


def _published(file: SourceFile, report: Report, *, is_shown: bool) -> bytes | Path:
    try:
        if is_shown and (picture := for_page(file.path, may_change=True)) and picture.data:
            return picture.data
        if holds_location(file.path):
            problem = "this picture says where it was taken, and is published unchanged"
            report.warn(file.label, 1, f"{problem}; save a copy without its location")
    except OSError as error:
        if is_shown:
            raise ProblemError(file.label, 1, f"the picture is damaged ({error}); save it again") from error
    return file.path


def _warn_of_unused(sources: Sources, path: str, report: Report) -> None:
    """Not where the page or the language that may use the file is only switched off."""
    _, folder, *_ = path.split("/")
    editions = (sources.original, *sources.editions.values())
    unshown = (page for edition in editions for page in edition.pages.values())
    tag, name = folder.replace("_", "-"), PurePosixPath(path).name
    is_off = tag in sources.tags and tag not in sources.editions
    if not is_off and not any(name in page.body for page in unshown):
        report.warn(
            sources.files[path].label,
            1,
            "no page links to this file, so it is left out; link to it, or move it to content/static/. "
            "A page's name ends in .md",
        )
