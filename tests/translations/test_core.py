"""The manual's way for a new language, with French: the core alone makes a site worth publishing."""

import re
from dataclasses import replace

from generator.i18n.po import parse_po, write_po
from tests.languages import catalogue_path
from tests.project import REPOSITORY, Folder, files_in

FRENCH = REPOSITORY / "tests/fixtures/french"


def translate_core(host, domain):
    """An entry whose English has changed since gets a copy of that, so that prose can change freely."""
    path = catalogue_path("fr", domain)
    french, po = parse_po((FRENCH / path).read_text("utf-8"), path).active, parse_po(host.read(path), path)
    core = [entry for entry in po.entries if "[core]" in entry.notes]
    assert core == list(po.entries[: len(core)])
    assert sum(entry.key in french for entry in core) > 0.8 * len(core)
    for entry in core:
        english = (entry.text,) if entry.plural is None else (entry.plural,) * len(entry.strings)
        french.setdefault(entry.key, replace(entry, strings=english))
    done = [replace(entry, strings=french[entry.key].strings) for entry in core]
    # Poedit adds this field, with nothing in it.
    header = replace(po.header, strings=(f"POT-Creation-Date: \n{po.header.strings[0]}",))
    host.write(path, write_po(replace(po, header=header, entries=(*done, *po.entries[len(core) :]))))


def test_the_core_leaves_no_english_on_the_pages_that_most_readers_see(tmp_path):
    host = Folder(tmp_path)
    host.write("content/site.toml", 'languages = ["fr"]')
    host.translations("add", "fr")
    for domain in ("messages", "pages"):
        assert "Not ready to publish" in host.translations("status", "fr").out
        translate_core(host, domain)
    assert "Ready to publish" in host.translations("status", "fr").out
    before = files_in(host.root / "locales/fr")
    host.translations("update")
    assert files_in(host.root / "locales/fr") == before

    assert host.build().code == 0
    for folder in ("", "solutions", "solver", *(f"solutions/{disks}" for disks in range(3, 11))):
        assert re.findall('data-untranslated|.{30}lang="en".{30}', host.page(f"fr/{folder}")) == [], folder
    assert re.search(r"<h1>Solution pour 3\sdisques", host.page("fr/solutions/3"))
    notices = {
        re.search("data-untranslated>(.*?)<", host.page(f"fr/{name}"))[1] for name in ("formula", "variants")
    }
    assert len(notices) == 1
