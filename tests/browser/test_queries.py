"""A build refuses a link exactly if its tool would."""

import pytest

from tests.browser.actions import alerts
from tests.project import Folder

ACCEPTED = """solver?disks=1 solver?disks=64 solver?disks=007 solver?disks=+5+ solver?disks=
    solver?pos=c+ba&goal=AAA solver?rules=Four-Pegs&to=d solver?disks=3&pos=ABC&from=b
    solver?other=1 play?disks=10 calculator?disks=1,000"""
REFUSED = """solver?disks=1.0 solver?disks=1,0 solver?disks=0 solver?disks=65 solver?disks=-1
    solver?disks=1e1 solver?disks=٣ solver?disks=² solver?to=D solver?from=AB solver?pos=ABD
    solver?disks=2&pos=ABC solver?pos=AB&goal=C solver?rules=other play?disks=11
    play?pos=AAAAAAAAAAA calculator?disks=1.000"""


@pytest.mark.parametrize(
    ("links", "is_refused"), [(ACCEPTED, False), (REFUSED, True)], ids=["accepted", "refused"]
)
def test_the_build_and_the_tool_agree(visit, tmp_path, links, is_refused):
    host = Folder(tmp_path)
    host.settings("languages = ['en']")
    host.add_page("\n".join(f"[x]({link.replace('?', '.md?')})" for link in links.split()))
    problems = host.build().err
    for line, link in enumerate(links.split(), 5):
        in_tool = bool(alerts(visit(f"en/{link.replace('?', '/?')}")))
        assert (f"extra.md:{line}: " in problems, in_tool) == (is_refused, is_refused), link
