"""A pupil's own Python, on lab/ and on check/."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from generator.puzzle import classic
from tests.browser.actions import SMALL_PHONE, assert_accessible_and_narrow, button, copied, download, state
from tests.project import REPOSITORY

RIGHT = """def hanoi(n, start, goal, spare):
    if n == 0:
        return
    hanoi(n - 1, start, spare, goal)
    move(start, goal)
    hanoi(n - 1, spare, goal, start)
"""
SWAPPED = RIGHT.replace("spare, goal, start", "goal, spare, start")
ADJACENT = """def hanoi(n, a, c, b):
    if n:
        hanoi(n - 1, a, c, b); move(a, b); hanoi(n - 1, c, a, b); move(b, c); hanoi(n - 1, a, c=c, b=b)
"""
CYCLIC = """def hanoi(n, a, c, b):
    if n and a + c in "ABCA":
        hanoi(n - 1, a, b, c); move(a, c); hanoi(n - 1, b, c, a)
    elif n:
        hanoi(n - 1, a, c, b); move(a, b); hanoi(n - 1, c, a, b); move(b, c); hanoi(n - 1, a, c, b)
"""
PRINTING = RIGHT.replace("move(start, goal)", 'print("Move disk", n, "from", start, "to", goal)')
ASKING = PRINTING + 'hanoi(int(input("How many? ")), "A", "C", "B")\n'


def result(page):
    found = page.locator(".result[data-verdict]")
    found.wait_for(timeout=60_000)
    return found


def run(page, code):
    page.locator("textarea").fill(code)
    page.locator("[data-run]").click()
    page.locator(".result[data-verdict]:not(:has-text('Python program'))").wait_for(timeout=60_000)
    return result(page)


@pytest.mark.parametrize(
    ("code", "verdict", "line", "said"),
    [
        (SWAPPED, "illegal", "6", "Line 6 asks to move 1 disk from C, but it is on B."),
        (
            RIGHT.replace("start, spare, goal", "start, goal, spare"),
            "illegal",
            "5",
            "Either that line is wrong, or an earlier one",
        ),
        (RIGHT.replace("n == 0", "n == 1"), "unfinished", "3", "returns in line 3 without having done so"),
        (RIGHT.replace("n == 0", "False"), "error", "4", "It needs a base case"),
        (RIGHT.replace("hanoi(n - 1, start", "hanoi(n, start"), "error", "4", "n must get smaller"),
        (
            RIGHT.replace("move(start, goal)", "move('start', 'goal')"),
            "illegal",
            "5",
            "gives 'start' where a peg belongs",
        ),
        (
            RIGHT + "    move(goal, spare) if n == 1 else 0\n    move(spare, goal) if n == 1 else 0\n",
            "solved",
            "1",
            "in 3 moves where 1",
        ),
        ("def hanoi(n, start, goal, spare):\n    pass", "unfinished", "2", "Nothing has moved"),
        (PRINTING, "unfinished", None, "Call move(a, b) in place of print"),
        (RIGHT.replace("move(start", "move(strat"), "error", "5", "NameError: name 'strat' is not defined"),
        (RIGHT.replace("n - 1, spare", "n - 2, spare"), "error", "6", "Line 6 has an error"),
        (RIGHT.replace("return", "return move(start, goal)"), "illegal", "3", "A call for 0 disks has moved"),
        (RIGHT.replace("move(start, goal)", "move(start, spare)"), "unfinished", "6", "to C, but returns"),
        ("import random\n" + RIGHT, "error", "1", "The module “random” is not available"),
        (RIGHT.replace("def hanoi", "def towers"), "error", None, "no function called hanoi"),
        ("def hanoi(*all):\n    while True: pass", "stopped", None, "not finished after 6 seconds"),
        ("def hanoi(*all):\n    while True: print('<b>' * 999)", "stopped", None, "printed far more"),
        (
            "def hanoi(*all):\n    while True: move('A', 'B'); move('B', 'A')",
            "stopped",
            None,
            "far more calls",
        ),
    ],
    ids=range(18),
)
def test_a_mistake_is_named_with_its_line(visit, code, verdict, line, said):
    found = run(visit("en/lab/"), code)
    assert (found.get_attribute("data-verdict"), found.get_attribute("data-line")) == (verdict, line), (
        found.inner_text()
    )
    assert said in found.inner_text()


def test_a_slip_of_the_hand_is_in_the_line_that_cpython_names(visit):
    page, lines = visit("en/lab/"), RIGHT.splitlines()
    slips = [(4, " {}"), (5, "    {}"), (2, "{}("), (4, "{})"), (3, '{}"'), (3, "{} x"), (0, " {}")]
    programs = ["\n".join([*lines[:at], slip.format(lines[at]), *lines[at + 1 :], ""]) for at, slip in slips]
    changes = [
        ("    move", "\tmove"),
        ("    move", "  move"),
        ("        return", "    return"),
        ("0:", "0"),
        ("==", "="),
    ]
    for program in [*programs, *(RIGHT.replace(*change) for change in changes)]:
        try:
            compile(program, "", "exec")
        except SyntaxError as error:
            page.reload()
            assert run(page, program).get_attribute("data-line") == str(error.lineno), program
        else:
            pytest.fail(f"Python accepts {program}")


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("classic", RIGHT + "hanoi(3, 'A', 'C', 'B')"),
        (
            "classic",
            RIGHT.replace("n == 0:", "n == 1:\n        move(start, goal)").replace(
                "    move(start, goal)\n    hanoi", "    hanoi(1, start, goal, None)\n    hanoi"
            ),
        ),
        ("adjacent", ADJACENT),
        ("cyclic", CYCLIC),
    ],
    ids=range(4),
)
def test_a_right_function_passes_in_any_style(visit, rules, code):
    assert run(visit(f"en/lab/?rules={rules}"), code).get_attribute("data-verdict") == "optimal"


def test_the_smallest_failing_case_opens_with_its_lines_and_calls(visit):
    page = visit("en/lab/", **SMALL_PHONE)
    expect(run(page, SWAPPED)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".gutter .blamed")).to_have_text("6")
    expect(page.locator(".stack li")).to_have_text(["hanoi(2, A, C, B)", "hanoi(1, C, B, A)"])
    assert state(page)[0] == "BC"
    button(page, "Step back").tap()
    expect(page.locator(".memory")).to_contain_text("Line 5: move(start, goal)")
    expect(page.locator(".cases .failed td").nth(2)).to_have_text("move 3 is illegal")
    assert_accessible_and_narrow(page)


def test_the_editor_indents_and_lets_the_keyboard_leave(visit):
    page = visit("en/lab/")
    field = page.locator("textarea")
    field.fill("")
    field.press_sequentially("if n:\nreturn\n")
    for key in ("Shift+Tab", "x", "Tab", "Tab", "Control+z", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(field).to_have_value("if n:\n    return\n    x")
    expect(page.locator("[data-run]")).to_be_focused()


def test_code_is_kept_shared_and_downloaded(visit, tmp_path):
    page = visit("en/lab/")
    page.locator("textarea").fill(RIGHT + "# <b>Größe</b> + 100%")
    link = copied(page, "Copy the link")
    (tmp_path / "hanoi.py").write_bytes(download(page, "py"))
    output = subprocess.check_output([sys.executable, tmp_path / "hanoi.py", "4"], text=True)
    assert output.splitlines() == [f"{source} -> {target}" for _, source, target in classic(4)]

    page.locator("textarea").fill("mine")
    page.goto(link)
    expect(page.locator("textarea")).to_have_value(RIGHT + "# <b>Größe</b> + 100%")
    page.locator("textarea").fill("borrowed")
    page.get_by_role("link", name="Deutsch").first.click()
    expect(page.locator("textarea")).to_have_value("borrowed")
    expect(page.locator("[data-verdict], iframe, script[src*=python]")).to_have_count(0)
    button(page, "Zurück zu meinem Code").click()
    page.reload()
    expect(page.locator("textarea")).to_have_value("mine")
    page.go_back()
    expect(page.locator("textarea")).to_have_value("borrowed")


def test_shared_code_that_is_worked_on_is_kept_if_the_reader_has_none(visit, address):
    page = visit("en/lab/#code=start")
    page.locator("textarea").fill("start and more")
    page.goto(f"{address}en/lab/")
    expect(page.locator("textarea")).to_have_value("start and more")


def test_a_program_has_no_origin_no_storage_and_no_network(visit, address):
    probe = f"""def hanoi(*all): pass
import sys
scope = sys.modules["browser"].self
print(scope.origin)
for name, attempt in [
    ("caches", lambda: scope.caches.keys()),
    ("database", lambda: scope.indexedDB.open("x")),
    ("script", lambda: scope.importScripts("{address}sw.js")),
    ("request", lambda: scope.eval("x = new XMLHttpRequest(); x.open('GET', '{address}', false); x.send()")),
]:
    try: attempt(); print(name, "open")
    except BaseException: print(name, "shut")
"""
    page = visit("en/check/", allow=["Content Security Policy", "data:", "Error"])
    run(page, probe)
    shut = [f"{name} shut" for name in ("caches", "database", "script", "request")]
    expect(page.locator(".lines code")).to_have_text(["null", *shut])


def test_a_failure_to_load_is_told_and_can_be_tried_again(visit):
    page = visit("en/lab/", allow=["ERR_INTERNET_DISCONNECTED"], before="0")
    page.context.set_offline(True)
    page.locator("[data-run]").click()
    expect(page.locator(".result")).to_contain_text("It could not be loaded")
    page.context.set_offline(False)
    assert run(page, RIGHT).get_attribute("data-verdict") == "optimal"


PROGRAMS = [
    (REPOSITORY / "content/code/hanoi.py").read_text("utf-8"),
    """import math, time
from collections import deque, namedtuple
Move = namedtuple("Move", "disk source target")
class Peg:
    def __init__(self, name, disks=()): self.name, self.disks = name, deque(disks)
def solve(n, a, b, c):
    if n:
        yield from solve(n - 1, a, c, b)
        c.disks.append(a.disks.pop())
        yield Move(n, a.name, c.name)
        yield from solve(n - 1, b, a, c)
n = int(input())
for count, move in enumerate(solve(n, Peg("Ä", range(n, 0, -1)), Peg("Ö"), Peg("Ü")), 1):
    time.sleep(0)
    print(f"{count:>3}", "%s->%s" % move[1:], move, sep="\\t", end=" \\n")
print(math.pow(2, n) - 1, 2**70, 7 / 2, {1: None})
""",
    """import sys
from typing import List, Optional
def last(disks: List[int]) -> Optional[int]:
    return disks[-1] if disks else None
sys.setrecursionlimit(10**6)
sys.stdout.write(f"{last([])} {last(list(range(int(sys.stdin.readline()))))}\\n")
""",
]


@pytest.mark.parametrize("program", PROGRAMS, ids=range(len(PROGRAMS)))
def test_a_program_prints_what_it_prints_in_cpython(visit, program):
    expected = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", program, "3"], input=b"3\n"
    ).decode()
    page = visit("en/check/")
    run(page, program)
    output = page.evaluate("JSON.parse(sessionStorage['hanoi-check'])[0].run.output")
    assert output.removeprefix("3\n") == expected  # A terminal shows what is typed.


def test_a_class_of_programs_is_run_and_its_causes_are_counted(visit):
    swapped = ASKING.replace("spare, goal, start", "goal, spare, start")
    files = {
        "a.py": ASKING,
        "b.py": swapped,
        "c.py": swapped,
        "d.py": ASKING + "1 / 0",
        "e.py": "while 1: print(1e9 * 'x'.count('x'), ' ' * 9999)",
        "f.py": PRINTING,
    }
    page = visit("en/check/?disks=4&from=A&to=C")
    page.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
    )
    page.locator("[data-run]").click()
    expect(page.locator(".causes")).to_have_text(
        "2 × The second recursive call has its pegs in the wrong order.", timeout=60_000
    )
    verdicts = page.locator("[data-file]").evaluate_all("all => all.map(({dataset}) => dataset.verdict)")
    assert verdicts == ["optimal", "illegal", "illegal", "error", "stopped", "unreadable"]
    button(page, "b.py").click()
    expect(page.locator(".slip del")).to_have_text("hanoi(n - 1, goal, spare, start)")
    button(page, "d.py").click()
    expect(result(page)).to_have_attribute("data-line", "8")
