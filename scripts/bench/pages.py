"""Measures the built site in Chromium: bytes, the tools' speed, and Lighthouse."""

import json
import os
import random
import shutil
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from generator.build import build
from generator.problems import Report
from generator.puzzle import classic
from scripts.bench.figures import Figure, median_of
from scripts.chromium import chromium, find_chromium
from scripts.hosting import first_visit, hosted

_LIGHTHOUSE = "lighthouse@12.8.2"
_LIGHTHOUSE_RUNS = 3

_JUMP = """(step) => {
    document.querySelector("[name=step]").value = step;
    const start = performance.now();
    document.querySelector("[name=go]").click();
    return performance.now() - start;
}"""

_WATCH_FOR_FREEZES = """
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
    }).observe({type: "longtask"});
"""


def measure_pages(scratch: Path) -> Iterator[Figure]:
    site = scratch / "site"
    with hosted(site, "/") as address:
        report = Report()
        if not build(Path.cwd(), site, address, report, strict=False):
            raise SystemExit(str(report.errors[0]))
        with chromium() as browser:
            yield from _bytes(browser.new_page(), address, site)
            yield from _tools(browser.new_page(), address, scratch)
        yield from _lighthouse(address)


def _bytes(page: Page, address: str, site: Path) -> Iterator[Figure]:
    folders = [file.parent.relative_to(site).as_posix() for file in site.glob("de/**/index.html")]
    visits = {folder: first_visit(page, f"{address}{folder}/") for folder in folders}
    yield Figure("First visit, gzipped: solver", visits["de/solver"].total / 1000, "KB", 30)
    yield Figure("First visit, gzipped: 10 disks", visits["de/solutions/10"].total / 1000, "KB", 35)
    yield Figure("Script, gzipped: solution page", visits["de/solutions/10"].script / 1000, "KB", 7)
    yield Figure("Script, gzipped: solver", visits["de/solver"].script / 1000, "KB", 12)
    yield Figure(
        "Script, gzipped: heaviest page", max(visit.script for visit in visits.values()) / 1000, "KB", 16
    )


def _tools(page: Page, address: str, scratch: Path) -> Iterator[Figure]:
    page.add_init_script(_WATCH_FOR_FREEZES)
    freezes: list[float] = []

    def download() -> float:
        page.goto(f"{address}de/solver/?disks=20")
        start = time.perf_counter()
        with page.expect_download() as started:
            page.locator("[data-download=txt]").click()
        started.value.path()
        seconds = time.perf_counter() - start
        freezes.append(page.evaluate("longestTask"))
        return seconds

    def check(file: Path) -> float:
        page.goto(f"{address}de/check/")
        start = time.perf_counter()
        page.locator("[type=file]").set_input_files(file)
        page.wait_for_function("() => document.querySelector('[data-verdict=optimal]')")
        seconds = time.perf_counter() - start
        freezes.append(page.evaluate("longestTask"))
        return seconds

    yield Figure("Download of 20 disks", median_of(download), "s", 1)
    file = scratch / "moves.txt"
    for title, disks, pattern, limit in (
        ("262,143 sentences", 18, "{}. Move disk {} from {} to {}.\n", None),
        ("1,048,575 sentences", 20, "{}. Move disk {} from {} to {}.\n", 5),
        ("1,048,575 bracketed moves on one line", 20, '[{1},"{2}","{3}"],', 5),
    ):
        file.write_text(
            "".join(pattern.format(number, *move) for number, move in enumerate(classic(disks), 1))
        )
        yield Figure(f"Check of {title}", median_of(partial(check, file)), "s", limit)
    yield Figure("Longest task in any of these (0: none over 50 ms)", max(freezes), "ms")

    page.goto(f"{address}de/solver/?disks=64")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    chance = random.Random(64)
    jumps = [page.evaluate(_JUMP, str(chance.getrandbits(64))) for _ in range(51)]
    yield Figure("Jump to a move of 64 disks, CPU slowed 4 times", median(jumps), "ms", 16)
    yield Figure("  the slowest of these 51", max(jumps), "ms")


def _lighthouse(address: str) -> Iterator[Figure]:
    if not shutil.which("npx"):
        print("Lighthouse needs Node.js, which is not installed")
        return
    with sync_playwright() as playwright:
        environment = os.environ | {"CHROME_PATH": str(find_chromium(playwright))}
    flags = "--headless --disable-quic" + (" --no-sandbox" if os.geteuid() == 0 else "")
    for folder in ("", "solutions/10/", "solver/", "legend/", "algorithm/"):
        command = ["npx", "--yes", _LIGHTHOUSE, f"{address}de/{folder}", "--output=json", "--quiet"]
        command += ["--no-enable-error-reporting", f"--chrome-flags={flags}"]
        runs = [
            json.loads(subprocess.check_output(command, env=environment)) for _ in range(_LIGHTHOUSE_RUNS)
        ]
        scores = [
            median(run["categories"][name]["score"] * 100 for run in runs) for name in runs[0]["categories"]
        ]
        shift = median(run["audits"]["cumulative-layout-shift"]["numericValue"] for run in runs)
        listed = "/".join(f"{score:.0f}" for score in scores)
        yield Figure(
            f"Lighthouse de/{folder} {listed}: points lost", sum(100 - score for score in scores), "", 0
        )
        yield Figure("  layout shift", shift, "", 0)
