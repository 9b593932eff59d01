import re

import pytest
from playwright.sync_api import expect

from generator.puzzle import classic
from tests.browser.actions import PHONE, SMALL_PHONE, button, centre, copied, printed, state

RECORD_TRACE = """() => {
    const lab = document.querySelector("hanoi-trace"), player = lab.querySelector("hanoi-player"), seen = [];
    for (let step = 0; step <= player.dataset.total; step++) {
        seen.push({
            part: lab.querySelector("pre:not([hidden]) [aria-current]").dataset.part,
            stack: [...lab.querySelectorAll(".stack li")].map((call) => call.textContent),
            lit: lab.querySelectorAll("[display=block] :is([data-state=open], [data-state=running])").length,
            position: player.dataset.position,
        });
        lab.querySelector("[name=forward]").click();
    }
    return seen;
}"""


@pytest.mark.parametrize("disks", [1, 3, 6])
def test_the_trace_keeps_line_stack_tree_and_board_together(visit, disks):
    page = visit("en/algorithm/")
    page.locator("[name=disks]").select_option(str(disks))
    steps = page.evaluate(RECORD_TRACE)
    moving = [step for step in steps if step["part"] == "move"]
    assert [step["position"] for step in moving] == [
        classic(disks).position_at(k) for k in range(1, 2**disks)
    ]
    assert [step["stack"][-1][:13] for step in moving] == [
        f"hanoi({d}, {a}, {b}" for d, a, b in classic(disks)
    ]
    assert all(step["lit"] == len(step["stack"]) for step in steps)
    assert max(len(step["stack"]) for step in steps) == disks + 1


def test_changing_the_programming_language_keeps_the_step(visit):
    page = visit("de/algorithm/")
    page.get_by_label("Fortschritt").fill("9")
    button(page, "Einen Schritt zurück").click()
    for language in ("JavaScript", "Java", "C", "Go", "Rust", "Pascal", "Python"):
        page.get_by_label("Programmiersprache").select_option(language)
        expect(page.locator("[aria-current].line:visible")).to_contain_text(
            re.compile("print|log|write", re.I)
        )
        assert state(page)[:2] == ("CAA", 8)


def test_a_program_is_copied_and_downloaded_as_it_is_tested(visit, site):
    page = visit("en/algorithm/")
    assert copied(page, "Copy") == (site / "code/hanoi.py").read_text()
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    assert started.value.suggested_filename == "hanoi.py"


def test_the_counter_runs_beside_the_board(visit):
    page = visit("en/iterative/")
    page.get_by_label("Progress").fill("12")
    expect(page.locator(".bits span")).to_have_text(list("01100"))
    expect(page.locator(".bits .moved + b")).to_have_text("3")


def test_two_taps_choose_a_way_through_the_graph(visit):
    page = visit("en/graph/", **PHONE)
    page.locator("[name=disks]").select_option("5")
    for code in ("CBBAA", "BBBBB"):
        page.touchscreen.tap(*centre(page.locator(f"hanoi-graph [data-code={code}]")))
    assert state(page) == ("CBBAA", 0, 25)
    expect(page.locator("hanoi-graph .on-way:visible")).to_have_count(26)
    button(page, "To the end").click()
    expect(page.locator("hanoi-graph .current:visible")).to_have_attribute("data-code", "BBBBB")


def test_the_graph_works_by_keyboard_and_shows_the_double_move(visit):
    page = visit("en/graph/")
    page.locator("[name=start]").press_sequentially("BBA")
    assert state(page) == ("BBA", 0, 4)
    button(page, "Largest disk moves twice").press("Enter")
    assert state(page) == ("CCA", 0, 5)
    expect(page.locator("hanoi-graph a")).to_have_attribute("href", re.compile(r"solver/\?pos=CCA&goal=AAC"))


def test_a_solution_prints_all_its_moves_in_columns_without_navigation(visit):
    sheets = printed(visit("en/solutions/10/"), "A4")
    assert len(sheets) <= 6
    assert "1,022" in sheets[-1]
    assert "Deutsch" not in sheets[0]


def test_a_printed_board_says_its_move_and_a_short_table_is_set_large(visit):
    page = visit("en/solutions/5/?step=12")
    [sheet] = printed(page)
    assert "Move 12 of 31" in sheet
    page.emulate_media(media="print")
    expect(page.locator("[data-moves]")).to_have_css("font-size", "16px")


def test_the_trace_speaks_of_disks_only_where_there_are_some(visit):
    page = visit("en/algorithm/")
    page.locator("[name=disks]").select_option("1")
    said = []
    for _ in range(state(page)[2]):
        button(page, "Step forward").click()
        said.append(page.locator(".narration").inner_text())
    assert [sentence for sentence in said if "call:" in sentence] == [
        "First call: nothing lies on disk 1, so it has no disks to move.",
        "Second call: no smaller disk is waiting, so it has none to move.",
    ]


def test_code_board_stack_and_controls_share_a_small_screen(visit):
    page = visit("de/algorithm/", **SMALL_PHONE)
    page.locator("[name=disks]").select_option("6")
    page.get_by_label("Fortschritt").fill("12")
    for language in page.locator("[name=language] option").all_inner_texts():
        page.locator("[name=language]").select_option(language)
        code = page.locator(".listings pre:visible")
        code.evaluate("code => code.scrollIntoView()")
        assert code.evaluate("code => code.scrollWidth <= code.clientWidth"), language
        for part in (code, page.locator(".stack li").nth(6), page.locator(".transport")):
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("disks", [5, 6])
def test_the_trees_circles_read_as_the_disks_in_the_order_of_their_moves(visit, disks):
    page = visit("en/algorithm/")
    page.locator("[name=disks]").select_option(str(disks))
    labels = page.locator(".tree:visible text").evaluate_all(
        "texts => texts.map(text => [text.getBoundingClientRect().x, +text.textContent])"
    )
    assert [disk for _, disk in sorted(labels)] == [move.disk for move in classic(disks)]


def test_a_half_made_choice_ends_with_a_change_of_disks(visit):
    page = visit("en/graph/", **SMALL_PHONE)
    page.touchscreen.tap(*centre(page.locator("hanoi-graph [data-code=BBA]")))
    page.locator("[name=disks]").select_option("2")
    expect(page.locator("hanoi-graph [role=status]")).to_have_text("Choose a point as the start.")
    page.touchscreen.tap(*centre(page.locator("hanoi-graph [data-code=BA]")))
    assert state(page) == ("BA", 0, 2)


@pytest.mark.parametrize(
    ("path", "choices"),
    [
        ("graph", {"start": "CCA", "goal": "AAC"}),
        ("algorithm", {"disks": "4", "language": "Go"}),
        ("iterative", {}),
    ],
)
def test_after_back_a_lesson_is_where_it_was_left(visit, path, choices):
    page = visit(f"en/{path}/")
    for name, value in choices.items():
        page.locator(f"[name={name}]").select_option(value)
    for _ in range(4):
        button(page, "Step forward").click()
    shown = "lab => [...lab.querySelectorAll('input, select')].map(field => field.value)"
    before = state(page), page.locator(".lab").evaluate(shown)
    page.locator(".next a").first.click()
    page.go_back()
    expect(page.get_by_label("Progress")).to_have_value("4")
    assert (state(page), page.locator(".lab").evaluate(shown)) == before


def test_the_graph_keeps_its_way_in_the_other_language(visit):
    page = visit("en/graph/")
    button(page, "Largest disk moves twice").click()
    button(page, "Step forward").click()
    before = state(page)
    page.get_by_role("link", name="Deutsch").first.click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.wait_for_load_state()
    assert state(page) == before
