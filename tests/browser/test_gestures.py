"""Seeded sequences of whatever a reader may do in the solver, and what must hold after each step."""

import random
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from generator.puzzle import VARIANTS, Solution
from tests.browser.actions import SMALL_PHONE, alerts, state, swipe

PARTS = {"enter": ".pegs", "follow": ".due", "board": ".projector-bar", "plain": ".facts"}
KEYS = ["ArrowRight", "ArrowRight", "ArrowLeft", "PageDown", "PageUp", "Escape", "Home"]
BUTTONS = """edit edit edit follow differs unfollow project leave reveal next previous forward back A B C
    start-side goal-side random undo redo"""


def address_of(page):
    """The puzzle, the step and the mode, once the address has caught up with the language link."""
    page.clock.run_for(2500)
    assert page.evaluate("location.search === document.querySelector('[data-keeps-query]').search")
    query = {
        name: value for name, [value] in parse_qs(urlsplit(page.evaluate("location.href")).query).items()
    }
    start = query.get("pos") or query["from"] * int(query["disks"])
    puzzle = start, query.get("goal") or query["to"] * len(start), VARIANTS[query.get("rules", "classic")]
    return puzzle, int(query.get("step", 0)), query.get("view", "plain")


def act(page, chance, address):
    def spot():
        return chance.randint(20, 340), chance.randint(150, 600)

    controls = [name for name in BUTTONS.split() if page.locator(f"main [name={name}]").is_visible()]
    match chance.choice(["button"] * 5 + ["key", "key", "tap", "swipe", "field", "type", "reload", "back"]):
        case "button":
            page.locator(f"main [name={chance.choice(controls)}]").tap(force=True)
        case "key":
            page.keyboard.press(chance.choice(KEYS))
        case "tap":
            page.locator(".table-top").tap(position={"x": chance.randint(20, 280), "y": 130}, force=True)
        case "swipe":
            swipe(page, spot(), spot())
        case "field" if "A" in controls:
            name, values = chance.choice([("disks", "346"), ("to", "ABC"), ("rules", list(VARIANTS))])
            page.locator(f"[name={name}]").select_option(chance.choice(values))
        case "type" if "A" in controls:
            code = "".join(chance.choices("ABCD", [5, 5, 5, 1], k=chance.randint(3, 6)))
            page.locator("[name=pos]").fill(code)
            page.locator(f"main [name={chance.choice(['edit', 'goal-side'])}]").press("Enter")
            expect(page.locator("[name=pos]")).to_have_value(code)
            assert address_of(page)[0][0] == code or alerts(page)
        case "reload":
            page.reload()
        case "back":
            page.goto(f"{address}code/hanoi.c")
            page.go_back()


@pytest.mark.parametrize("seed", range(3))
def test_only_entering_changes_the_puzzle_and_the_address_is_what_is_shown(visit, address, seed):
    chance = random.Random(seed)
    page = visit("en/solver/?pos=BCABA&to=C&step=7", clock=1e9, **SMALL_PHONE)
    puzzle, _, mode = address_of(page)
    for _ in range(45):
        act(page, chance, address)
        before, was = puzzle, mode
        puzzle, step, mode = address_of(page)
        solution = Solution(*puzzle)
        assert puzzle == before or "enter" in (was, mode)
        if mode == "enter":
            assert state(page)[0] in puzzle
        else:
            assert state(page) == (solution.position_at(step), step, solution.length)
        shown = {name: page.locator(part).is_visible() for name, part in PARTS.items()}
        assert shown == {name: name == mode for name in PARTS}
        if mode == "board" and page.locator("[name=reveal]").get_attribute("aria-pressed") == "false":
            assert not page.locator(":is(.answer, .counter, [data-moves], .facts):visible").count()
