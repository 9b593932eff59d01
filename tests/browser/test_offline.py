"""Keeping the site on a device, against real servers that are redeployed and stopped."""

import re
import shutil

import pytest
from playwright.sync_api import Error, expect

from scripts.hosting import hosted
from tests.browser.actions import download, state
from tests.project import FOLDERS

STORED = (
    "async () => [(await caches.keys()).length, (await navigator.serviceWorker.getRegistrations()).length]"
)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def press(page, result):
    page.locator("[data-offline]").click()
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", result, timeout=30_000)


def wait_until(page, script, expected):
    for _ in range(150):
        if page.evaluate(script) == expected:
            return
        page.wait_for_timeout(200)
    assert page.evaluate(script) == expected


def test_nothing_is_stored_until_asked_and_then_every_page_works_without_the_server(site, page):
    with hosted(site) as address:
        page.goto(f"{address}de/formula/")
        expect(page.locator("[data-offline]")).to_have_text(re.compile(r"speichern \(3,\d MB\)"))
        assert page.evaluate(STORED) == [0, 0]
        press(page, "ready")
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        causes = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {cause["errorId"] for cause in causes} <= {"in-incognito"}
        session.send("Network.clearBrowserCache")
    failures = []
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or failures.append(request.url))
    for folder in FOLDERS:
        assert page.goto(f"{address}de/{folder}").ok
    assert failures == []
    page.goto(f"{address}en/solver/index.html?pos=CBBAA&step=2")
    assert (page.locator("html").get_attribute("lang"), state(page)[1:]) == ("de", (2, 30))
    assert download(page, "txt").count(b"\n") == 30
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", "ready")
    press(page, "none")
    wait_until(page, STORED, [0, 0])


def test_a_new_deployment_shows_at_once_and_replaces_the_copy_whole(host, page):
    def deploy(name, accent):
        host.settings(f'name = "{name}"\naccent = "{accent}"')
        assert host.build().code == 0

    def look(folder):
        page.goto(f"{address}de/{folder}")
        accent = page.evaluate("getComputedStyle(document.body).getPropertyValue('--accent')")
        return page.locator(".brand").inner_text(), accent

    deploy("Old", "#700000")
    with hosted(host.out) as address:
        assert look("") == ("Old", "#700000")
        press(page, "ready")
        old = page.evaluate("caches.keys()")
        deploy("New", "#000070")
        assert look("") == ("New", "#000070")
        wait_until(
            page, f"async () => (await caches.keys()).map((name) => {old}.includes(name))", [True, False]
        )
    assert look("formula/") == ("New", "#000070")


def test_a_copy_of_two_deployments_is_refused(site, page, tmp_path):
    shutil.copytree(site, tmp_path / "site")
    with (tmp_path / "site/de/graph/index.html").open("a") as file:
        file.write("<!-- of another deployment -->")
    with hosted(tmp_path / "site") as address:
        page.goto(f"{address}de/")
        press(page, "failed")
        assert page.evaluate("caches.keys()") == []


def test_two_copies_on_one_host_leave_each_other_alone(site, page, tmp_path):
    """One is even inside the other, as a project's site is inside its owner's."""
    for folder in ("host", "host/inner"):
        shutil.copytree(site, tmp_path / folder)
    with hosted(tmp_path / "host", "/") as address:
        for path in ("", "inner/"):
            page.goto(f"{address}{path}en/")
            expect(page.locator("[data-offline]:visible")).to_have_attribute("data-offline", "none")
            press(page, "ready")
        page.goto(f"{address}en/")
        press(page, "none")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.goto(f"{address}inner/en/graph/").ok
    with pytest.raises(Error):
        page.goto(f"{address}en/graph/")
