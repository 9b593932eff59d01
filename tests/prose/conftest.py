from dataclasses import replace

import pytest

from generator.problems import Report
from generator.prose.page import render_prose
from generator.render.assets import Assets
from generator.render.site import page_renderers
from generator.sources.site import load
from tests.small_site import as_package


@pytest.fixture(scope="session")
def prose(small):
    """Renders Markdown as the text of an English page, from line 1. Gives the HTML and the problems."""
    with as_package(small):
        sources = load(small, Report())
    renderers = page_renderers(sources, Assets(sources, "", Report()), Report())
    renderer = next(each for each in renderers if each.folder == "en/formula/")

    def prose(body):
        page = replace(renderer.place.page, body=body, body_line=1)
        report = Report()
        html, _ = render_prose(replace(renderer, place=replace(renderer.place, page=page)).scope, report)
        return str(html), [str(problem).partition(":")[2] for problem in report.errors + report.warnings]

    return prose
