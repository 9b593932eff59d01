from contextlib import ExitStack, closing

import pytest

from scripts.chromium import chromium
from scripts.hosting import hosted
from tests.browser.tabs import Tabs


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address(site):
    with hosted(site) as address:
        yield address


@pytest.fixture(scope="module")
def tabs(browser, address):
    with closing(Tabs(browser, address)) as tabs:
        yield tabs


@pytest.fixture
def visit(tabs, address):
    """Opens a page of the site, under a subpath. Any console error or foreign request fails the test."""
    faults = []

    def visit(path, *, base=address, before=None, clock=None, allow=(), **options):
        if before or clock or base != address:  # These leave traces that cannot be wiped.
            page = tabs.new(options)
            leaving.callback(page.context.close)
        else:
            page = tabs.take(options)
            leaving.callback(tabs.put_back, page, options)

        def note(fault):
            if not any(text in fault for text in allow):
                faults.append(fault)

        for event, listener in {
            "console": lambda message: message.type in ("error", "warning") and note(message.text),
            "pageerror": lambda error: note(str(error)),
            "request": lambda request: request.url.startswith((base, "blob:", "data:")) or note(request.url),
        }.items():
            page.on(event, listener)
            leaving.callback(page.remove_listener, event, listener)
        if before:
            page.add_init_script(before)
        if clock:
            page.clock.install(time=clock - 1)
            page.clock.pause_at(clock)
        page.goto(base + path)
        return page

    with ExitStack() as leaving:
        yield visit
    assert faults == []
