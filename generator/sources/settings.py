"""content/site.toml."""

import re
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from generator.problems import Report, suggestion
from generator.sources.text import read_text
from generator.sources.toml import line_of_key, parse_toml

SETTINGS_PATH = "content/site.toml"
DISK_LIMIT = 14


@dataclass(frozen=True)
class Settings:
    base_url: str = ""
    min_disks: int = 3
    max_disks: int = 10

    @property
    def sizes(self) -> range:
        """The numbers of disks that get a solution page."""
        return range(self.min_disks, self.max_disks + 1)

    @property
    def base_path(self) -> str:
        return urlsplit(self.base_url).path or "/"


def clean_base_url(url: str) -> str:
    """The address with one trailing slash, or nothing for nothing."""
    if not url.strip():
        return ""
    parts = re.fullmatch(
        r"(https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?)(/[^?#\s]*)?", url.strip(), re.IGNORECASE
    )
    if not parts:
        raise ValueError(f"'{url}' is not a base URL; write it like https://name.github.io/repo/")
    return parts[1].lower() + quote((parts[2] or "").rstrip("/"), safe="/%") + "/"


def read_settings(root: Path, report: Report) -> Settings:
    """The settings, with the default in place of each wrong one."""
    settings = Settings()
    with report.catching():
        text = read_text(root, SETTINGS_PATH)
        for key, value in parse_toml(text, SETTINGS_PATH).items():
            try:
                settings = replace(settings, **{key: _checked(key, value)})
            except ValueError as error:
                report.error(SETTINGS_PATH, line_of_key(text, key), str(error))
        if not settings.sizes:
            report.error(
                SETTINGS_PATH,
                line_of_key(text, "min_disks"),
                f"min_disks ({settings.min_disks}) is above max_disks ({settings.max_disks}); lower it",
            )
            return Settings()
    return settings


def _checked(key: str, value: object) -> Any:
    keys = [field.name for field in fields(Settings)]
    if key not in keys:
        raise ValueError(f"unknown setting '{key}'; {suggestion(key, keys)}")
    if key == "base_url":
        return clean_base_url(str(value))
    if type(value) is not int or value < 1:
        raise ValueError(f"{key} is {value!r}; write a whole number from 1 to {DISK_LIMIT}, without quotes")
    if value > DISK_LIMIT:
        raise ValueError(
            f"{key} is {value}, over the limit of {DISK_LIMIT} disks for a solution page; "
            "lower it and leave larger towers to the solver"
        )
    return value
