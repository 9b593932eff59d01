"""Where the sources lie on disk, and which files in them count."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from generator.problems import ProblemError, Report

SOURCE_FOLDERS = ("content", "templates", "locales")
STATIC = "content/static/"

_CODE = Path(__file__).resolve().parent.parent
BUNDLED = _CODE / "bundled"
# An editable install has no copy; its sources lie beside the package.
PACKAGED = BUNDLED if BUNDLED.is_dir() else _CODE.parent

_LITTER = re.compile(
    r"^#.*#$|^(~\$|\._|\.[#~]|\.git|\.hanoi-site)|~$|\.(bak|orig|rej|old|save|sw[a-p]|te?mp)$"
    r"|^(\.ds_store|thumbs\.db|desktop\.ini|__pycache__)$",
    re.IGNORECASE,
)


def find_root(given: Path | None) -> Path:
    """The folder that was asked for, else the current one, else the copy that came with the package."""
    root = given or Path()
    if any((root / name).is_dir() for name in SOURCE_FOLDERS):
        return root.resolve()
    if given:
        raise ProblemError(
            root,
            0,
            "content/site.toml is missing, and there are no other sources; "
            "name the folder that holds content/, or start one with 'hanoi-site init'",
        )
    return PACKAGED


def list_files(root: Path, report: Report) -> dict[str, Path]:
    """Each source file by its slash path, whose letters are composed whichever way the disk has them."""
    files: dict[str, Path] = {}
    for folder in SOURCE_FOLDERS:
        if (root / folder).is_dir():
            for spelt, path in _walk(root / folder, f"{folder}/", (), report):
                name = unicodedata.normalize("NFC", spelt)
                if re.search("[\ud800-\udfff]", name):
                    shown = os.fsencode(name).decode(errors="replace")
                    report.error(shown, 0, "the name is not in UTF-8; rename the file")
                elif files.setdefault(name, path) != path:
                    report.error(
                        name, 0, "two files have this name, spelt with different accents; delete one"
                    )
    return files


def _walk(folder: Path, prefix: str, above: tuple[Path, ...], report: Report) -> Iterator[tuple[str, Path]]:
    """Follows links to folders."""
    if (real := folder.resolve()) in above:
        report.error(prefix[:-1], 0, "this link leads to a folder that holds it; remove the link")
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        report.error(prefix[:-1], 0, f"cannot read the folder ({error.strerror}); restore it")
        return
    for entry in entries:
        # Servers look for dotfiles such as .well-known/, so in the static folder they are meant.
        if _LITTER.search(entry.name) or (entry.name.startswith(".") and not prefix.startswith(STATIC)):
            continue
        path = folder / entry.name
        if path.is_dir() if entry.is_symlink() else entry.is_dir():
            yield from _walk(path, f"{prefix}{entry.name}/", (*above, real), report)
        else:
            yield prefix + entry.name, path
