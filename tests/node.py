"""Runs the browser's modules that need no page."""

import json
import shutil
import subprocess

import pytest

from tests.small_site import REPOSITORY

SOURCES = REPOSITORY / "templates/assets/js"


def with_modules(names, function, argument=None):
    """The result of a JavaScript function of (the modules' exports, argument)."""
    if not shutil.which("node"):
        pytest.skip("Node.js is missing")
    imports = ", ".join(
        f"...(await import({json.dumps((SOURCES / name).as_uri())}))" for name in names.split()
    )
    script = f"""import {{readFileSync}} from "node:fs";
        const result = await ({function})({{{imports}}}, JSON.parse(readFileSync(0, "utf8")));
        process.stdout.write(JSON.stringify(result ?? null));"""
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", script],
        input=json.dumps(argument).encode(),
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)
