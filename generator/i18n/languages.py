"""A language: its code, its name and its direction."""

from dataclasses import dataclass

from babel import Locale, UnknownLocaleError, localedata
from babel.core import get_global, get_locale_identifier, parse_locale

SOURCE_TAG = "en"


@dataclass(frozen=True)
class Language:
    tag: str
    """As in addresses and `lang`: pt-BR."""
    locale: Locale
    content_folder: str
    catalogue_folder: str

    @property
    def is_source(self) -> bool:
        return self.tag == SOURCE_TAG

    @property
    def name(self) -> str:
        """What the language calls itself."""
        name = self.locale.get_display_name() if "-" in self.tag else self.locale.get_language_name()
        name = name or self.tag
        return name[0].upper() + name[1:]

    @property
    def direction(self) -> str:
        return self.locale.text_direction

    @property
    def with_territory(self) -> str:
        """As Open Graph wants it: de_DE."""
        likely = get_global("likely_subtags").get(self.locale.language, self.locale.language)
        territory = self.locale.territory or parse_locale(likely)[1]
        return f"{self.locale.language}_{territory}" if territory else self.locale.language

    def catalogue_path(self, domain: str) -> str:
        return f"{self.catalogue_folder}/LC_MESSAGES/{domain}.po"


def language_tag(code: str) -> str:
    """pt-BR for pt_BR, PT-br and the like. Weblate's tl, kmr and sr@latin are fil, ku and sr-Latn."""
    name = code.strip().replace("-", "_").replace("@latin", "_Latn").replace("@cyrillic", "_Cyrl")
    if not localedata.exists(name):
        name = get_global("language_aliases").get(name, name)
    try:
        parts = parse_locale(name)
        name = get_locale_identifier(parts[:4])
        locale = Locale.parse(name)
        if len(parts) > 4 or locale.language != parts[0] or parts[0] == "root":
            raise ValueError(code)
        if parts[1] not in (None, locale.territory):
            raise ValueError(code)
    except (ValueError, UnknownLocaleError) as error:
        raise ValueError(
            f"unknown language code '{code}'; use a code such as fr, pt-BR or zh-Hant"
        ) from error
    return name.replace("_", "-")
