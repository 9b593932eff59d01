"""Prints each figure beside its limit, and fails if one is missed."""

import platform
import sys
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench.builds import measure_builds
from scripts.bench.figures import RUNS
from scripts.bench.pages import measure_pages

print(
    f"Medians of {RUNS} runs; Python {platform.python_version()} on {platform.system()} {platform.machine()}"
)
with TemporaryDirectory() as scratch:
    missed = False
    for figure in chain(measure_builds(Path(scratch)), measure_pages(Path(scratch))):
        print(figure, flush=True)
        missed |= figure.is_missed
sys.exit(missed)
