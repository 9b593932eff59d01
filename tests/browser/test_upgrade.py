"""A host's edit of a released template survives an upgrade, and the tools work with it."""

import pytest
from playwright.sync_api import expect

from generator.sources.released import ARCHIVES
from tests.browser.actions import button, state
from tests.project import Folder, ReleasedCopy

EDITS = {
    "layouts/solver.html": ("</hanoi-solver>\n", "</hanoi-solver>\n<p>Ours in the solver</p>\n"),
    "layouts/play.html": (
        "{{ text.title(heading) }}\n",
        "{{ text.title(heading) }}\n<p>Ours in the game</p>\n",
    ),
    "layouts/check.html": ('  <div class="aside">\n', '  <div class="aside">\n<p>Ours in the checker</p>\n'),
    "page.html": (
        "      {{ navigation.header() }}\n",
        "      {{ navigation.header() }}\n<p>Ours everywhere</p>\n",
    ),
    "assets/css/1-base.css": ("#0b6670", "#7a0019"),
}


@pytest.mark.parametrize("is_whole", [True, False])
@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.name)
def test_edits_and_tools_both_work_in_a_portable_build(visit, tmp_path, archive, is_whole):
    copy = ReleasedCopy(tmp_path / "copy", archive)
    host = copy if is_whole else Folder(tmp_path)
    for name, change in EDITS.items():
        copy.edit(f"templates/{name}", *change)
        host.write(f"templates/{name}", copy.read(f"templates/{name}"))
    host.write("templates/layouts/ours.html", copy.read("templates/layouts/solver.html"))
    host.add_page("Text.", "layout: ours\n")
    assert host.build("--portable").code == 0

    def page_of(name, text):
        page = visit(f"en/{name}/index.html?disks=2&from=A&to=C", base=f"{host.out.as_uri()}/")
        for ours in (text, "Ours everywhere"):
            expect(page.get_by_text(ours)).to_be_visible()
        return page

    for name in ("solver", "extra"):
        page = page_of(name, "Ours in the solver")
        button(page, "To the end").click()
        assert state(page) == ("CC", 3, 3)
        expect(page.locator("[name=play]")).to_have_css("background-color", "rgb(122, 0, 25)")
        expect(page.locator(":is(.too-old, .on-paper, .editor):visible")).to_have_count(0)
    page = page_of("play", "Ours in the game")
    for peg in "AB":
        page.locator(f"[name={peg}]").click()
    assert state(page)[0] == "BA"
    page = page_of("check", "Ours in the checker")
    page.locator("textarea").fill("A -> B\nA -> C\nB -> C")
    page.locator("[data-verdict=optimal]").wait_for()
