"""Starts a host's folder. Nothing that is there is overwritten."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from generator.problems import ProblemError, line_at

_WORKFLOW = ".github/workflows/pages.yml"
_FILES = {
    "content/site.toml": "site.toml",
    "content/en/about.md": "about.md",
    "README.md": "README.md",
    ".gitignore": "gitignore",
    _WORKFLOW: "pages.yml",
}
_BLANK = 'PACKAGE: ""'


def init(folder: Path) -> Iterator[str]:
    package = distribution("hanoi-site")
    wanted = requirement(package.read_text("direct_url.json"))
    advice = []
    for path, name in _FILES.items():
        text = (Path(__file__).with_name("files") / name).read_text("utf-8")
        if not _create(folder / path, text.replace(_BLANK, f"PACKAGE: {json.dumps(wanted)}")):
            yield f"Kept {folder / path}, which was there already"
            continue
        yield f"Wrote {folder / path}"
        if path == _WORKFLOW and not wanted:
            advice.append(
                f"{folder / path}:{line_at(text, text.index(_BLANK))}: fill in PACKAGE before you publish. "
                f"GitHub cannot get hanoi-site {package.version} from where you installed it."
            )
    yield from advice
    yield f"Next, edit content/site.toml and run 'hanoi-site serve'{f' in {folder}' if folder.parts else ''}."


def requirement(record: str | None) -> str:
    """What installs this very version elsewhere, by pip's record of its origin, if that is on the web.

    The name alone would not do: it is not ours on any package index. And SSH needs a key that GitHub lacks.
    """
    origin = json.loads(record or "{}")
    if urlsplit(origin.get("url", "")).scheme not in ("http", "https"):
        return ""
    folder = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    if control := origin.get("vcs_info"):
        return f"hanoi-site @ {control['vcs']}+{origin['url']}@{control['commit_id']}{folder}"
    return f"hanoi-site @ {origin['url']}{folder}"


def _create(path: Path, text: str) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() or path.is_symlink():
            return False
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise ProblemError(
            path, 0, f"cannot write the file ({error.strerror}); choose another folder"
        ) from error
    return True
