"""Scores six pages with Lighthouse's mobile preset."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import sync_playwright

from scripts.bench.figures import RUNS, Figure
from scripts.chromium import find_chromium

_PACKAGE = "lighthouse@12.8.2"
_FOLDERS = ("", "solutions/10/", "solver/", "legend/", "algorithm/", "variants/four-pegs/")
_EXPECTED_INDEX = 1500
"""The preset slows the CPU four times, which Lighthouse means for a host that rates at least this."""


def measure_lighthouse(address: str) -> Iterator[Figure]:
    if not shutil.which("npx"):
        print("Lighthouse needs Node.js, which is not installed")
        return
    for folder in _FOLDERS:
        url = f"{address}de/{folder}"
        scores, shift, index = _audit(url, slowdown=4)
        listed = "/".join(f"{score:.0f}" for score in scores)
        lost = sum(100 - score for score in scores)
        yield Figure(f"Lighthouse de/{folder} {listed}: points lost", lost, "", 0)
        yield Figure("  layout shift", shift, "", 0)
        yield Figure("  the host's CPU index", index, "")
        if lost and index < _EXPECTED_INDEX:
            yield Figure("  performance with the CPU slowed only 2 times", _audit(url, slowdown=2)[0][0], "")


def _audit(url: str, slowdown: int) -> tuple[list[float], float, float]:
    """Medians of the four scores with performance first, of the layout shift and of the host's CPU index."""
    with sync_playwright() as playwright:
        environment = os.environ | {"CHROME_PATH": str(find_chromium(playwright))}
    flags = "--headless --disable-quic" + (" --no-sandbox" if os.geteuid() == 0 else "")
    command = ["npx", "--yes", _PACKAGE, url, "--output=json", "--quiet", "--no-enable-error-reporting"]
    command += [f"--chrome-flags={flags}", f"--throttling.cpuSlowdownMultiplier={slowdown}"]
    runs = [json.loads(subprocess.check_output(command, env=environment)) for _ in range(RUNS)]
    return (
        [median(run["categories"][name]["score"] * 100 for run in runs) for name in runs[0]["categories"]],
        median(run["audits"]["cumulative-layout-shift"]["numericValue"] for run in runs),
        median(run["environment"]["benchmarkIndex"] for run in runs),
    )
