import shutil
from decimal import Decimal

import pytest
from babel import Locale, localedata

from generator.i18n.numbers import number_format
from generator.problems import Report
from generator.sources.site import load
from tests.languages import catalogue_path
from tests.project import REPOSITORY


@pytest.mark.parametrize(
    ("tag", "value", "expected"),
    [
        *[(tag, 584554049253, "584'554'049'253") for tag in ("de_CH", "fr_CH", "it_CH")],
        *[(tag, 1023, "1023") for tag in ("es", "pl", "pt_PT")],
        ("es", 16383, "16.383"),
        ("es_MX", 1023, "1,023"),
        ("hi", 1048575, "10,48,575"),
        ("fa", 1023, "۱٬۰۲۳"),
        ("fa", Decimal("18.4"), "۱۸٫۴"),
        ("bn", 1048575, "১০,৪৮,৫৭৫"),
        ("ar_EG", 31, "٣١"),
        ("de", 0.5, "0,5"),
        ("en", 2**200, f"{2**200:,}"),
    ],
)
def test_a_number_is_written_as_the_language_does(tag, value, expected):
    assert number_format(Locale.parse(tag)).write(value) == expected


def test_every_numbering_system_has_its_digits():
    for locale in map(Locale.parse, [tag for tag in localedata.locale_identifiers() if len(tag) < 4]):
        digits = number_format(locale).digits
        assert [int(digit) for digit in digits] == list(range(10))
        assert digits.isascii() == (locale.default_numbering_system == "latn")


def test_spreadsheets_get_their_separator():
    assert [number_format(Locale.parse(tag)).csv for tag in ("de_CH", "fr_CH", "it_CH", "de", "en")] == [
        *";;;;,"
    ]


def test_large_numbers_use_the_languages_own_scale_and_forms(host):
    shutil.copytree(REPOSITORY / "tests/fixtures/translated", host.root, dirs_exist_ok=True)
    host.settings("languages = ['pl', 'ja', 'hi', 'zh', 'fr', 'de']")
    plural = 'msgctxt "scale.{0}"\nmsgid "{{count}} {1}"\nmsgid_plural "{{count}} {1}"\n'
    host.write(
        catalogue_path("hi", "messages"),
        plural.format("e17", "× 10¹⁷") + 'msgstr[0] "{count} शंख"\nmsgstr[1] "{count} शंख"',
    )
    french = 'msgstr[0] "{count} million"\nmsgstr[1] "{count} de millions"\nmsgstr[2] "{count} millions"'
    host.write(catalogue_path("fr", "messages"), plural.format("million", "million") + french)
    sources = load(host.root, Report())
    expected = {
        ("pl", 2**64): "18,4 tryliona",
        ("pl", 2 * 10**18): "2 tryliony",
        ("pl", 584554049253): "585 miliardów",
        ("ja", 584554049253): "5850億",
        ("ja", 2**64): "1840京",
        ("zh", 2**64): "1840 × 10¹⁶",
        ("hi", 2**20): "10.5 लाख",
        ("hi", 10**8): "10 करोड़",
        ("hi", 2**64): "184 शंख",
        ("fr", 1_500_000): "1,5 million",
        ("fr", 2_500_000): "2,5 millions",
        ("de", 10**6): "1 Million",
        ("de", 1_500_000): "1,5 Millionen",
    }
    assert {
        (tag, n): sources.words(sources.editions[tag], set()).rounded(n) for tag, n in expected
    } == expected
