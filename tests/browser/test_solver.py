import random
import re

import pytest
from playwright.sync_api import expect

from generator.puzzle import Solution, classic
from tests.browser.actions import (
    PHONE,
    alerts,
    button,
    copied,
    disk_at,
    download,
    drag,
    go_to,
    peg_at,
    state,
    swipe,
)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", ("AAAAA", 0, 31)),
        ("disks=3&from=B&to=A&step=7", ("AAA", 7, 7)),
        ("pos=cb+b aa&utm_source=x&to=%20b", ("CBBAA", 0, 25)),
        ("pos=CCA&goal=AAC&from=B&to=B", ("CCA", 0, 5)),
        ("goal=AB", ("AA", 0, 3)),
        ("from=C", ("CCCCC", 0, 0)),
        (f"disks=64&step={2**64 - 1}", ("C" * 64, 2**64 - 1, 2**64 - 1)),
    ],
)
@pytest.mark.parametrize("tool", ["solver", "embed"])
def test_a_link_opens_its_board(visit, tool, query, expected):
    page = visit(f"en/{tool}/?{query}")
    assert (state(page), alerts(page)) == (expected, "")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("disks=0", "„0“ ist keine mögliche Scheibenzahl"),
        ("disks=65", "von 1 bis 64"),
        ("disks=2.5", "„2.5“ ist keine mögliche Scheibenzahl"),
        ("pos=ABX", "„ABX“ ist keine Stellung"),
        ("pos=<img src=x>", "„<img src=x>“ ist keine Stellung"),
        ("pos=AB&disks=3", "Länge 2 statt 3"),
        ("pos=AB&goal=ABC", "Länge 3 statt 2"),
        (f"pos={'A' * 65}", "65 Scheiben"),
        ("to=D", "„D“ ist kein Stab"),
        ("step=32", "Einen Zug „32“ gibt es nicht"),
    ],
)
def test_a_wrong_link_is_explained_over_a_working_board(visit, query, message):
    page = visit(f"de/solver/?{query}")
    assert message in alerts(page)
    page.keyboard.press("ArrowRight")
    assert (state(page), alerts(page)) == (("CAAAA", 1, 31), "")


def test_a_wrong_code_in_a_link_can_be_mended_in_place(visit):
    page = visit("en/solver/?pos=ABX")
    expect(page.locator("[name=pos]")).to_have_value("ABX")
    page.locator("[name=pos]").fill("ABC")
    assert (state(page), alerts(page)) == (("ABC", 0, 2), "")


def test_a_stuck_player_learns_where_they_stand(visit):
    page = visit("en/solver/?pos=CBBAA")
    expect(page.locator("[data-distance]")).to_have_text(["7 moves", "25 moves", "30 moves"])
    expect(page.locator(".classic")).to_contain_text("off the classic path")
    page = visit(f"en/solver/?pos={classic(5).position_at(12)}")
    expect(page.locator(".classic")).to_contain_text("at move 12")


def test_the_form_changes_the_board_and_the_address_follows_into_german(visit):
    page = visit("en/solver/")
    page.locator("[name=disks]").select_option("7")
    page.get_by_label("Goal peg").select_option("B")
    go_to(page, "64")
    expect(page).to_have_url(re.compile(r"\?disks=7&from=A&to=B&step=64$"))
    page.get_by_role("link", name="Deutsch").first.click()
    expect(page.locator(".counter")).to_have_text("Zug 64 von 127")
    assert state(page)[0] == "CCCCCCB"


def test_codes_can_be_typed_and_a_wrong_one_changes_nothing(visit):
    page = visit("en/solver/")
    page.get_by_text("Enter any position").click()
    for name, code in (("pos", "cca"), ("goal", "aac")):
        page.locator(f"[name={name}]").clear()
        page.keyboard.type(code)
    assert (state(page), alerts(page)) == (("CCA", 0, 5), "")
    page.keyboard.type("x")
    assert (state(page), "“aacx” is not a position" in alerts(page)) == (("CCA", 0, 5), True)


def test_a_position_can_be_set_by_mouse_even_for_a_buried_disk(visit):
    page = visit("en/solver/", reduced_motion="reduce")
    drag(page, disk_at(page, 4), peg_at(page, "B"))
    assert state(page)[0] == "AAABA"


def test_a_position_can_be_set_by_touch(visit):
    page = visit("en/solver/", reduced_motion="reduce", **PHONE)
    page.touchscreen.tap(*disk_at(page, 3))
    page.touchscreen.tap(*peg_at(page, "C"))
    swipe(page, disk_at(page, 5), peg_at(page, "B"))
    expect(page.locator("hanoi-player")).to_have_attribute("data-position", "AACAB")


def test_start_and_goal_can_be_set_by_keyboard_largest_disk_first(visit):
    page = visit("en/solver/?disks=3")
    page.get_by_text("Enter any position").press("Enter")
    for side, pegs in (("start", "ACC"), ("goal", "CAA")):
        page.get_by_label("What to set up").select_option(side)
        for peg in pegs:
            button(page, f"Put it on peg {peg}").press("Enter")
    expect(page).to_have_url(re.compile(r"\?pos=CCA&goal=AAC&step=5$"))


def test_a_random_position_keeps_the_size(visit):
    page = visit("en/solver/?disks=40")
    page.get_by_text("Enter any position").click()
    button(page, "Random").click()
    assert re.fullmatch("(?=.*B)[ABC]{40}", state(page)[0])


def test_the_table_follows_the_player_through_64_disks(visit):
    page = visit("en/solver/?disks=64")
    go_to(page, f"{2**53 + 1:,}")
    expect(page.locator("tr[aria-current] td")).to_have_text([f"{2**53 + 1:,}", "1", "B", "C"])
    button(page, "Later moves").click()
    page.locator("tbody tr").first.click()
    assert state(page)[1] == 2**53 + 33
    page.get_by_label("Progress").fill("10000")
    assert state(page)[1] == 2**64 - 1


@pytest.mark.parametrize("tag", ["de", "en"])
@pytest.mark.parametrize("kind", ["txt", "csv"])
def test_downloads_are_the_bytes_of_the_precomputed_files(visit, site, tag, kind):
    page = visit(f"{tag}/solver/?disks=10&step=5")
    assert download(page, kind) == (site / tag / f"solutions/10/moves.{kind}").read_bytes()


@pytest.mark.parametrize("disks", [1, 13, 15, 30, 64])
def test_any_part_of_any_solution_is_written_move_for_move(with_module, disks):
    chance = random.Random(disks)
    start, goal = ("".join(chance.choices("ABC", k=disks)) for _ in range(2))
    solution = Solution(start, goal)
    afters = [0, chance.randint(0, solution.length), max(solution.length - 5000, 0), solution.length]
    parts = [(after, min(9000, solution.length - after)) for after in afters]
    write = """async ({moveFile}, [start, goal, parts]) => {
        const {Solution} = await import(new URL("puzzle/solution.js", document.scripts[0].src));
        const files = parts.map(([after, count]) =>
            moveFile(new Solution(start, goal), "csv", {after: BigInt(after), count: BigInt(count)}));
        return Promise.all(files.map(async (file) => (await file).text()));
    }"""
    files = with_module("download.js", write, [start, goal, [list(map(str, part)) for part in parts]])
    for (after, count), file in zip(parts, files, strict=True):
        numbers = range(after + 1, after + count + 1)
        assert file.splitlines()[1:] == [",".join(map(str, (k, *solution.move_at(k)))) for k in numbers]


@pytest.mark.parametrize(("disks", "step", "first"), [(20, 5, 1), (64, 2**63, 2**63 + 1)])
def test_a_file_holds_at_most_the_moves_of_20_disks(visit, disks, step, first):
    page = visit(f"en/solver/?disks={disks}&step={step}")
    assert ("next 1,048,575 moves" in page.locator(".partial").inner_text()) == (disks > 20)
    rows = download(page, "csv").decode().splitlines()[1:]
    assert len(rows) == 2**20 - 1
    for index in (*range(0, len(rows), 997), len(rows) - 1):
        assert rows[index] == ",".join(map(str, (first + index, *classic(disks).move_at(first + index))))


def test_moves_link_and_embed_code_can_be_copied(visit, address, site):
    assert copied(visit("en/solver/"), "Copy") == (site / "en/solutions/5/moves.txt").read_text("utf-8")
    path = "en/solver/?pos=CBBAA&to=C&step=2"
    assert copied(visit(path), "Copy the link") == address + path
    page = visit(path)
    snippet = copied(page, "Copy the embed code")
    host = page.context.new_page()
    host.set_content(snippet)
    expect(host.frame_locator("iframe").locator(".counter")).to_have_text("Move 2 of 30")
    assert host.frames[1].evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize("tag", ["de", "en"])
def test_the_longest_counter_fits_the_embedded_frame(visit, tag):
    page = visit(f"en/solver/?disks=64&step={2**64 - 2}")
    snippet = copied(page, "Copy the embed code")
    host = page.context.new_page()
    host.set_content(snippet.replace("/en/", f"/{tag}/"))
    expect(host.frame_locator("iframe").locator(".counter")).to_contain_text("614")
    assert host.frames[1].evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_link_is_shown_where_copying_is_not_allowed(visit):
    page = visit("en/solver/", before="delete Navigator.prototype.clipboard")
    button(page, "Copy the link").click()
    expect(page.locator(".share [role=status]")).to_contain_text("solver/?disks=5&from=A&to=C")
