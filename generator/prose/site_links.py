"""The addresses that lead from one page to the rest of the site."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from generator.i18n.languages import Language
from generator.i18n.numbers import number_format
from generator.problems import suggestion
from generator.prose.queries import check_query
from generator.sources.addresses import Place, relative
from generator.sources.editions import Edition
from generator.sources.site import Sources


@dataclass(frozen=True)
class SiteLinks:
    sources: Sources
    edition: Edition
    place: Place

    @property
    def folder(self) -> str:
        return f"{self.edition.language.tag}/{self.place.folder}"

    def href(self, uri: str) -> str:
        return relative(self.folder, uri)

    def href_of(self, place: Place) -> str:
        return relative(self.place.folder, place.folder)

    def twin_in(self, language: Language) -> str:
        """The address of this page in another language, or of that language's home page."""
        has_page = self.place.page.name in self.sources.editions[language.tag].pages
        return self.href(f"{language.tag}/{self.place.folder if has_page else ''}")

    def find(self, file: str) -> Place | None:
        """The page that a Markdown file becomes, unless this edition does not show it."""
        edition, place = self._locate(file, "")
        return place if edition is self.edition else None

    def link(self, file: str, query: str = "", anchor: str = "", tag: str = "", **parameters: object) -> str:
        """The address of a page, or nothing if it is hidden. A size with no page is left to the solver."""
        edition, place = self._locate(file, tag)
        if place is None:
            return ""
        wanted = dict(parse_qsl(query)) | parameters
        if place.disks is not None:
            disks = str(wanted.pop("disks", ""))
            if not disks.isdecimal():
                raise ValueError(f"the link to {file} names no size; write {file}?disks=5")
            if int(disks) not in self.sources.settings.sizes and file != "solver.md":
                return self.link("solver.md", urlencode({"disks": disks} | wanted), tag=tag)
            place = Place(place.page, int(disks))
        check_query(place.page.layout, wanted, number_format(edition.language.locale))
        return (
            self.href(f"{edition.language.tag}/{place.folder}")
            + (f"?{urlencode(wanted)}" if wanted else "")
            + (f"#{anchor}" if anchor else "")
        )

    def _locate(self, file: str, tag: str) -> tuple[Edition, Place | None]:
        """Looks in the language asked for, then in this one, and then in any that has the page."""
        name, editions = file.removesuffix(".md"), self.sources.editions
        if name in self.sources.hidden:
            return self.edition, None
        for edition in (editions.get(tag, self.edition), self.edition, *editions.values()):
            if file.endswith(".md") and (page := edition.pages.get(name)):
                return edition, Place(
                    page, self.sources.settings.min_disks if page.layout == "solution" else None
                )
        files = (f"{name}.md" for name in self.edition.pages)
        raise ValueError(f"there is no page '{file}'; {suggestion(file, files, 'name a Markdown file')}")
