import pytest
from playwright.sync_api import expect

from generator.puzzle import classic
from tests.browser.actions import alerts, button, state


def verdict(page, expected):
    result = page.locator("[data-verdict]")
    expect(result).to_have_attribute("data-verdict", expected, timeout=60_000)
    return result


def check(visit, text, query="disks=3&from=A&to=C"):
    page = visit(f"en/check/?{query}")
    page.locator("textarea").fill(text)
    return page


def open_file(page, data):
    page.locator("[type=file]").set_input_files(
        {"name": "moves.txt", "mimeType": "text/plain", "buffer": data}
    )


def test_an_illegal_move_is_told_with_line_and_rule_and_replayed_up_to(visit):
    page = check(visit, "Mine\nAC AB\nAB <b>")
    expect(verdict(page, "unreadable")).to_contain_text("Line 3: “AB <b>”")
    page.locator("textarea").fill("Mine\nAC AB\nAB")
    result = verdict(page, "illegal")
    expect(result).to_have_attribute("data-illegal-move", "3")
    expect(result).to_have_attribute("data-count", "3")
    expect(result).to_contain_text("Disk 3 may not lie on the smaller disk 2.Line 3: “AB”")
    assert state(page) == ("CBA", 2, 2)


def test_a_detour_shows_where_ground_was_first_lost(visit):
    page = check(visit, "AC AB CA AB AC BA BC AC")
    expect(verdict(page, "solved")).to_contain_text("Solved, with 1 extra move. Move 3 is the first")
    button(page, "Show that move").click()
    assert state(page) == ("ABA", 3, 8)


def test_the_form_overrides_what_was_inferred(visit):
    page = check(visit, "AC AB CB", query="")
    expect(verdict(page, "optimal")).to_contain_text("Goal: B (inferred from the list)")
    page.get_by_label("Goal peg").select_option("C")
    expect(verdict(page, "unfinished")).to_contain_text(
        "3 moves away.The tower is complete, but stands on B instead"
    )
    assert page.url.endswith("?to=C")


def test_the_reader_chooses_between_two_readings(visit):
    page = check(visit, "1 2")
    verdict(page, "ambiguous").get_by_role("button", name="Pegs 0, 1, 2").click()
    expect(verdict(page, "illegal")).to_contain_text("There is no disk on peg B.")
    page.get_by_role("button", name="Pegs 1, 2, 3").click()
    verdict(page, "unfinished")


@pytest.mark.parametrize(
    "path", ["de/solutions/10/moves.csv", "de/solutions/10/moves.txt", "en/solutions/10/moves.csv"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_our_own_files_are_optimal_in_any_encoding(visit, site, path, encoding):
    page = visit("en/check/")
    open_file(page, (site / path).read_text("utf-8").encode(encoding))
    expect(verdict(page, "optimal")).to_have_attribute("data-count", "1023")


def test_a_million_pasted_moves_bypass_the_textarea(visit):
    page = visit("en/check/")
    page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(map(str, classic(20))))
    page.locator("textarea").press("ControlOrMeta+V")
    expect(verdict(page, "optimal")).to_have_attribute("data-count", "1048575")
    expect(page.locator(".attachment pre")).to_contain_text("1:AB\n2:AC")
    button(page, "Remove").click()
    expect(page.locator("textarea")).to_be_empty()
    expect(page.locator("[data-verdict]")).to_have_count(0)


def test_a_file_over_the_limit_is_refused_and_the_typed_list_stays(visit, tmp_path):
    page = check(visit, "AC")
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(64_000_001)
    page.locator("[type=file]").set_input_files(tmp_path / "huge.txt")
    assert "limit of 64 MB" in alerts(page)
    verdict(page, "unfinished")


def test_the_example_is_optimal_and_a_wrong_link_is_explained(visit):
    page = visit("en/check/?pos=ABX")
    assert "“ABX” is not a position" in alerts(page)
    button(page, "Try the example").click()
    verdict(page, "optimal")
