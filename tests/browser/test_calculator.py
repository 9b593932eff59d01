import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import alerts, printed


def shown(page, name):
    return page.locator(f"[data-shows={name}]").inner_text()


@pytest.mark.parametrize(
    ("query", "name", "text"),
    [
        ("", "duration", "584,554,049,253 years"),
        ("disks=10000", "moves", f"{2**10000 - 1:,}"),
        ("disks=100", "duration", "about \u20664.02\xa0×\xa010²²\u2069 years"),
        ("disks=10&rate=0.5", "duration", "34 minutes and 6 seconds"),
        ("disks=3&rate=1e9", "duration", "less than a second"),
        ("time=31&unit=second", "fitting", "5 disks"),
        ("time=30.9&unit=second", "fitting", "4 disks"),
        ("time=1&unit=year&rate=2", "fitting", "25 disks"),
    ],
    ids=lambda text: text[:20],
)
def test_results_are_exact(visit, query, name, text):
    assert shown(visit(f"en/calculator/?{query}"), name) == text


def test_german_numbers_are_read_and_survive_a_change_of_language(visit):
    page = visit("de/calculator/?disks=12")
    page.get_by_label("Züge pro Sekunde").fill("1.000,5")
    assert shown(page, "duration") == "4 Sekunden"
    expect(page).to_have_url(re.compile("disks=12&rate=1000.5&"))
    page.get_by_role("link", name="English").first.click()
    expect(page.get_by_label("Moves a second")).to_have_value("1000.5")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("disks=10001", "from 1 to 10,000"),
        ("rate=0", "“0” is not a possible rate"),
        ("rate=-1", "“-1” is not a possible rate"),
        ("time=x", "“x” is not a possible time"),
        ("unit=constructor", "“constructor” is not a unit"),
    ],
)
def test_a_wrong_link_is_explained_over_the_default(visit, query, message):
    page = visit(f"en/calculator/?{query}")
    assert message in alerts(page)
    assert shown(page, "moves") == f"{2**64 - 1:,}"


@pytest.mark.parametrize(
    ("tag", "typed", "rate"),
    [
        ("de", "2,5", "2.5"),
        ("en", "0,25", "0.25"),
        ("en", "1,000.5", "1000.5"),
        ("de", "1.000.000", "1000000"),
    ],
)
def test_no_error_shows_on_the_way_to_a_number(visit, tag, typed, rate):
    page = visit(f"{tag}/calculator/")
    page.locator("[name=rate]").clear()
    for key in typed:
        assert alerts(page) == ""
        page.keyboard.type(key)
    expect(page).to_have_url(re.compile(f"rate={rate}&"))


def test_a_number_that_is_left_unfinished_is_refused(visit):
    page = visit("en/calculator/")
    page.locator("[name=rate]").fill("0")
    page.keyboard.press("Tab")
    assert "“0” is not a possible rate" in alerts(page)
    expect(page.locator(".fields:has([name=rate]) + [role=alert]")).to_be_visible()


def test_it_prints_its_results_and_not_the_help(visit):
    [sheet] = printed(visit("en/calculator/?disks=20"))
    assert ["1,048,575" in sheet, "12 days" in sheet, "What is calc" in sheet] == [True, True, False]


def test_one_wrong_value_in_a_link_leaves_the_others(visit):
    page = visit("en/calculator/?disks=10&rate=x&unit=day")
    assert ("“x” is not a possible rate" in alerts(page), shown(page, "moves")) == (True, "1,023")
    expect(page.locator("[name=unit]")).to_have_value("day")
