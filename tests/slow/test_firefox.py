"""A lesson, an exercise and a game in Firefox.

Playwright drives only its own build of Firefox, so these use Selenium and the system's browser.
"""

import shutil
import time
from contextlib import suppress

import pytest
from selenium import webdriver
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from tests.support.installing import program, run
from tests.support.one_exercise import assignment
from tests.support.servers import eventually

pytestmark = pytest.mark.slow

PIXELS = """const canvas = document.querySelectorAll(".page-live .rt-board > canvas")[arguments[0]];
if (!canvas) return [0, 0];
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return [new Set(new Uint32Array(data.buffer)).size, data.reduce((sum, value) => sum + value, 0)];"""
DOUBLE_CLICK_SECONDS = 0.7
EXERCISES = ".rt-panel:has(.rt-exercise-tabs)"


class Firefox:
    """Each method waits for its element, which a new screen may replace at any moment."""

    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def open(self, path):
        self.driver.get(f"{self.server.url}voila/render/{path}")
        self.use("html[data-live]")

    def use(self, selector, text="", action=lambda element: None):
        def done():
            with suppress(StaleElementReferenceException, ElementNotInteractableException):
                for element in self.driver.find_elements(By.CSS_SELECTOR, selector):
                    if text in (element.get_attribute("aria-label") or element.get_property("textContent")):
                        action(element)
                        return element
            return None

        return eventually(done, f"{selector} with {text!r}")

    def click(self, selector, text=""):
        def click(element):
            self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
            element.click()

        # The driver would count a quicker click as the second half of a double one, which a panel ignores.
        time.sleep(DOUBLE_CLICK_SECONDS)
        self.use(selector, text, click)

    def press(self, label, within=".page-live"):
        self.click(f"{within} button", label)

    def painting(self, board=1):
        """A number that stands for a board's pixels, once it has a dozen colours. An example comes second."""

        def painted():
            colours, total = self.driver.execute_script(PIXELS, board)
            return colours >= 12 and total

        return eventually(painted, "the board to be painted")


@pytest.fixture(scope="module")
def firefox(server, tmp_path_factory):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("--headless")
    if not (geckodriver := shutil.which("geckodriver")):
        prefix = tmp_path_factory.mktemp("firefox") / "driver"
        run(program("micromamba"), "create", "-y", "-p", prefix, "-c", "conda-forge", "geckodriver=0.37")
        geckodriver = str(prefix / "bin/geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        driver.set_window_size(1280, 1000)
        yield Firefox(driver, server)
        driver.get("about:blank")


def test_a_lessons_example_steps_on_and_repaints(firefox):
    firefox.open("en/kingsguard/03-deployment.ipynb")
    opening = firefox.painting()
    firefox.click('.page-live [data-control="next"]')
    eventually(lambda: firefox.painting() != opening, "the next step's board")
    assert firefox.driver.find_elements(By.CSS_SELECTOR, ".rt-fault") == []


def test_an_exercise_is_solved(firefox):
    firefox.open(assignment().path)
    tab = f"{EXERCISES} .rt-exercise-tabs button:nth-of-type({assignment().tab + 1})"
    firefox.click(tab)
    firefox.use(f"{tab}.rt-chosen")
    firefox.press("List of moves", EXERCISES)
    for move in assignment().moves:
        field = firefox.use(f'{EXERCISES} input[type="text"]')
        field.send_keys(move, Keys.ENTER)
        eventually(lambda field=field: not field.get_property("value"), f"{move} to be taken")
    firefox.use(f"{EXERCISES} .rt-caption", "Solved")


def test_a_game_is_played_and_is_there_after_a_reload(firefox):
    firefox.open("en/sinister/play.ipynb")
    firefox.press("Start the game")
    for number in (1, 2, 3):
        firefox.press("Suggest a move")
        firefox.press("Play it")
        firefox.use(".rt-log-entry", f"{number}. ")
    firefox.open("en/sinister/play.ipynb")
    firefox.use(".rt-log-entry", "3. ")
    firefox.painting(board=0)
