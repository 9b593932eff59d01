"""What a helper or a template may know while one page is rendered."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from generator import puzzle
from generator.i18n.languages import Language
from generator.i18n.po import Key
from generator.i18n.words import UNIVERSE_YEARS, Words
from generator.problems import suggestion
from generator.prose.queries import check_query
from generator.puzzle import CLASSIC, Variant
from generator.render.assets import Assets
from generator.render.board import Board
from generator.render.interpreter import interpreter
from generator.render.pictures import for_page
from generator.sources.addresses import Place, relative
from generator.sources.editions import Edition
from generator.sources.folders import STATIC
from generator.sources.site import Sources


@dataclass(frozen=True)
class Heading:
    """A page's front matter with its helpers filled in."""

    place: Place
    folder: str
    """With the language."""
    languages: Mapping[str, Language]
    """Of each of its texts, which is English where it is not translated."""
    title: str
    label: str
    description: str
    lead: str

    @property
    def language(self) -> Language:
        return self.languages["label"]


@dataclass(frozen=True)
class Scope:
    sources: Sources
    assets: Assets
    render_template: Callable[[str, Mapping[str, object]], Markup]
    edition: Edition
    place: Place
    headings: Mapping[str, Heading]
    """This edition's pages, by folder."""
    is_english: bool = False
    """Whether the passage at hand is one that is not translated."""
    said: set[Key] = field(default_factory=set)
    """The interface strings that the page has used so far."""
    offered: set[str] = field(default_factory=set)
    """The programs that it has offered for download."""

    @cached_property
    def words(self) -> Words:
        """The language of the interface."""
        return Words(self.edition, self.sources, self.said)

    @cached_property
    def prose_words(self) -> Words:
        """The language of the running text, which is English where that is not translated."""
        is_english = self.is_english or self.place.page.state == "untranslated"
        return Words(self.sources.original, self.sources, self.said) if is_english else self.words

    @cached_property
    def in_english(self) -> "Scope":
        return replace(self, is_english=True)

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

    def asset(self, name: str) -> str:
        if self.assets.folder + name not in self.assets.files:
            raise ValueError(f"templates/assets/{name} is missing; add the file or mend its name")
        return self.href(self.assets.folder + name)

    def picture_size(self, path: str) -> tuple[int, int] | None:
        """Of one of the sources' files, as it is published."""
        try:
            picture = for_page(self.sources.files[path].path, may_change=not path.startswith(STATIC))
        except OSError:  # Told when the file is published.
            return None
        return picture and (picture.width, picture.height)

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
        check_query(place.page.layout, wanted)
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

    def render(self, template: str, /, variant: Variant = CLASSIC, **variables: object) -> Markup:
        return self.render_template(template, self._variables | _under(variant) | variables)

    @cached_property
    def _variables(self) -> dict[str, object]:
        logo = self.sources.settings.logo
        return {
            "words": self.words,
            "language": self.words.language,
            "_": self.words.gettext,
            "pgettext": self.words.pgettext,
            "ngettext": self.words.ngettext,
            "say": self.words.say,
            "number": self.words.number,
            "scope": self,
            "link": self.link,
            "asset": self.asset,
            "href": self.href,
            "logo": logo and self.sources.uri_of(f"content/{logo}"),
            "settings": self.sources.settings,
            "UNIVERSE_YEARS": UNIVERSE_YEARS,
            "interpreter": interpreter,
        }


@cache
def _under(variant: Variant) -> dict[str, object]:
    """Boards and solutions follow the variant by themselves, so a template needs to know of none."""
    names = {name: getattr(puzzle, name) for name in puzzle.__all__}
    return {
        "variant": variant,
        "puzzle": SimpleNamespace(**names | {"Solution": partial(puzzle.Solution, variant=variant)}),
        "Board": partial(Board, variant=variant),
        "PEG_X": Board("", variant=variant).peg_x,
    }
