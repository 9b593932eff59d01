import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture(scope="module")
def firefox():
    driver = shutil.which("geckodriver")
    if not (driver and shutil.which("firefox")):
        pytest.skip("Firefox and geckodriver are not both installed")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        firefox.set_window_size(1280, 1000)
        yield firefox


def find(firefox, selector):
    return WebDriverWait(firefox, 30).until(lambda _: firefox.find_element("css selector", selector))


def test_the_solver_steps_through_64_disks(firefox, address):
    firefox.get(f"{address}de/solver/?disks=64&step={2**63 - 1}")
    ActionChains(firefox).send_keys(Keys.ARROW_RIGHT).perform()
    assert find(firefox, "hanoi-player").get_attribute("data-position") == "B" * 63 + "C"
    assert find(firefox, "tr[aria-current]").text.split() == ["9.223.372.036.854.775.808", "64", "A", "C"]


def test_a_game_is_played_by_dragging_and_by_keys(firefox, address):
    firefox.get(f"{address}en/play/?disks=2")
    disk, peg = find(firefox, "hanoi-player .d1"), find(firefox, "hanoi-player .peg:nth-of-type(2)")
    ActionChains(firefox).drag_and_drop(disk, peg).send_keys("1323").perform()
    assert find(firefox, ".summary").text.startswith("Perfect: 3 moves")


def test_a_list_is_checked(firefox, address):
    firefox.get(f"{address}en/check/?disks=2")
    find(firefox, "textarea").send_keys("A->B, A->C, B->C")
    assert find(firefox, "[data-verdict=optimal]").get_attribute("data-count") == "3"
