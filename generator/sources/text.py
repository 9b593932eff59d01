"""The one reader of source files. A file as people really save it reads like a clean one."""

import codecs
import re
import unicodedata
from pathlib import Path

from generator.problems import ProblemError, line_at

SIZE_LIMIT_MB = 5
_LITTER = re.compile(
    r"^[.#]|~$|\.(bak|orig|rej|old|save|sw[a-p]|te?mp)$|^(thumbs\.db|desktop\.ini|__pycache__)$",
    re.IGNORECASE,
)
_CONFLICT_MARKER = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)
_SAVE_AS_UTF8 = "save the file again with the encoding UTF-8"


def is_litter(path: Path) -> bool:
    """Whether an editor or the operating system left this file or folder behind."""
    return any(_LITTER.search(part) for part in path.parts)


def list_files(root: Path, folder: str) -> list[str]:
    """The files below a folder, as slash paths from the root, in a fixed order."""
    paths = (path.relative_to(root) for path in (root / folder).rglob("*") if not path.is_dir())
    return sorted(path.as_posix() for path in paths if not is_litter(path))


def read_bytes(root: Path, path: str) -> bytes:
    try:
        if (root / path).stat().st_size > SIZE_LIMIT_MB * 1_000_000:
            raise ProblemError(
                path, 1, f"the file is over the limit of {SIZE_LIMIT_MB} MB; shorten it or move it elsewhere"
            )
        return (root / path).read_bytes()
    except OSError as error:
        raise ProblemError(path, 1, f"cannot read the file ({error.strerror}); restore it") from error


def read_text(root: Path, path: str) -> str:
    """A file's text with composed letters, plain line ends, and no BOM or trailing spaces."""
    text = unicodedata.normalize("NFC", _decode(read_bytes(root, path), path))
    text = "\n".join(line.rstrip(" \t") for line in re.split(r"\r*\n|\r", text))
    if "\0" in text:
        raise ProblemError(
            path,
            line_at(text, text.index("\0")),
            f"this is UTF-16 without a BOM, or holds a NUL character; {_SAVE_AS_UTF8}",
        )
    if marker := _CONFLICT_MARKER.search(text):
        raise ProblemError(
            path,
            line_at(text, marker.start()),
            "a merge conflict is marked here; keep one version and delete the marker lines",
        )
    return text


def _decode(data: bytes, path: str) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise ProblemError(path, 1, f"the encoding is UTF-32; {_SAVE_AS_UTF8}")
    encoding = "UTF-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "UTF-8"
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"the byte 0x{data[error.start]:02X} is not {encoding}, so the file has another encoding"
        raise ProblemError(path, line, f"{cause}; {_SAVE_AS_UTF8}") from error
