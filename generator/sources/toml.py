"""TOML files, read so that a mistake has a line."""

import re
import tomllib
from typing import Any

from generator.problems import ProblemError, line_at


def parse_toml(text: str, path: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        if re.search(r"(?m)^[\w ]*(= *)?\xa0", text):
            cause = "a no-break space stands where a plain one must"
        elif re.search(r"(?m)^[^#\"'\n]*[„“”‘’«»]", text):
            cause = 'it has curly quotes, where only straight ones (") count'
        line = re.match(r"line (\d+)", place)
        raise ProblemError(
            path,
            int(line[1]) if line else line_at(text, len(text.rstrip())),
            f'this is not valid TOML ({cause}); write name = "text" or name = 5, each name once',
        ) from error


def line_of_key(text: str, key: str) -> int:
    found = re.search(rf"""^[ \t\["']*{re.escape(key)}\b""", text, re.MULTILINE)
    return line_at(text, found.start()) if found else 1
