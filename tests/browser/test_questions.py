"""Questions and small games in a host's own lesson."""

import pytest
from playwright.sync_api import expect

from scripts.hosting import hosted
from tests.browser.actions import (
    SMALL_PHONE,
    alerts,
    assert_accessible_and_narrow,
    peg_at,
    printed,
    state,
    swipe,
)
from tests.project import Folder

LESSON = """
{{ ask(moves(10)) }}
How many for ten?

{{ ask(3) }}

{{ challenge("CB", "BB") }}

{{ challenge("AA", "DB", "four-pegs") }}

::: fold A hint
Folded words.
:::

{{ solution("CBA", goal="BBB") }}
"""
SHEET = (
    '{{ exercise("CBA", goal="ABB", rules="cyclic") }}\n\n::: answers\n{{ exercise("CB", true, "B") }}\n:::'
)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    host = Folder(tmp_path_factory.mktemp("lesson"))
    host.settings("")
    host.add_page(LESSON)
    host.add_page(SHEET, path="content/en/sheet.md")
    assert host.build().err == ""
    with hosted(host.out) as address:
        yield address


@pytest.mark.parametrize("tag", ["de", "en"])
def test_a_number_is_judged_in_any_grouping_and_the_answer_comes_after_two_tries(visit, tag):
    first, second = visit(f"{tag}/extra/").locator("[data-ask]").all()
    for typed, expected, has_key in [
        ("1024", "wrong", False),
        ("10.23", "open", False),
        ("512", "wrong", True),
        *((typed, "right", False) for typed in ("1023", "1.023", "1,023", " 1 023")),
    ]:
        first.locator("input").fill(typed)
        first.locator("input").press("Enter")
        assert (first.get_attribute("data-ask"), first.locator("summary").is_visible()) == (expected, has_key)
    assert second.get_attribute("data-ask") == "open"


def test_each_game_is_played_by_itself_and_saves_nothing(visit):
    page = visit("en/extra/")
    first, second = page.locator("hanoi-challenge").all()
    for peg in "BC":
        first.locator(f"[name={peg}]").click()
    assert "may not lie on" in alerts(page)
    page.keyboard.type("caab")
    expect(first.locator(".narration")).to_have_text("Solved in 2 moves, but there is a shorter way.")
    for _ in range(2):
        first.locator("[name=undo]").click()
    page.keyboard.type("cabcac")
    expect(first.locator(".narration")).to_have_text("The tower is complete, but stands on C instead of B.")
    first.locator("[name=restart]").click()
    page.keyboard.type("cb")
    expect(first.locator(".narration")).to_have_text("Solved in 1 move. No way is shorter!")
    for peg in "ADAB":
        second.locator(f"[name={peg}]").click()
    expect(second.locator(".narration")).to_contain_text("No way is shorter")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    expect(page.locator("hanoi-variant hanoi-player")).to_have_attribute("data-position", "CBA")
    assert_accessible_and_narrow(page)


def test_a_finger_beside_the_disks_scrolls_the_text(visit):
    page = visit("en/extra/", **SMALL_PHONE)
    x, y = peg_at(page, "A")
    top = page.evaluate("scrollY")
    swipe(page, (x, y), (x + 90, y - 200))
    assert (state(page)[:2], page.evaluate("scrollY") > top + 80) == (("CB", 0), True)


def test_without_script_answers_are_folded_and_on_paper_they_are_left_out(visit):
    page = visit("en/extra/", java_script_enabled=False)
    for title, text in (("Show the answer", "1,023"), ("A hint", "Folded words.")):
        expect(page.get_by_text(text)).to_be_hidden()
        page.get_by_text(title).first.click()
        expect(page.get_by_text(text)).to_be_visible()
    paper = " ".join(printed(page))
    assert ("How many for ten?" in paper, "1,023" in paper) == (True, False)


def test_a_hosts_answers_are_folded(visit):
    page = visit("en/sheet/", java_script_enabled=False)
    expect(page.locator(".goal-board")).to_be_visible()
    expect(page.locator(".worked")).to_be_hidden()
    page.get_by_label("Show the answers").check()
    expect(page.locator(".worked")).to_have_text("1 move 1: C → B")
