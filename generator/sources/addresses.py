"""Where each page lives. A `folder` is a slash path that is empty or ends in a slash."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import quote

from generator.sources.pages import Page
from generator.sources.settings import Settings


@dataclass(frozen=True)
class Place:
    """One address of a page. A page with the solution layout has one for each size."""

    page: Page
    disks: int | None = None

    @property
    def folder(self) -> str:
        if self.disks is not None:
            return f"solutions/{self.disks}/"
        return f"{self.page.name}/".removesuffix("index/") if self._is_index else f"{self.page.name}/"

    @property
    def values(self) -> Mapping[str, int]:
        """What the page's helpers may name instead of a literal."""
        if self.disks is None:
            return {}
        return {"disks": self.disks, "smaller": self.disks - 1, "larger": self.disks + 1}

    @property
    def _is_index(self) -> bool:
        return self.page.name.rpartition("/")[2] == "index"


def places(pages: Mapping[str, Page], settings: Settings) -> Iterator[Place]:
    for page in pages.values():
        if page.layout == "solution":
            yield from (Place(page, disks) for disks in settings.sizes)
        else:
            yield Place(page)


@lru_cache(maxsize=4096)
def relative(folder: str, uri: str) -> str:
    """The link that leads from a folder to a file or another folder."""
    here, there = folder.split("/")[:-1], uri.split("/")
    while here and len(there) > 1 and here[0] == there[0]:
        del here[0], there[0]
    return "../" * len(here) + quote("/".join(there)) or "./"
