"""Run by `make test-webkit`. WebKitGTK is Safari's engine, but it is not a real iPhone."""

import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.phone import IDLE


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not installed. On Debian: apt-get install webkit2gtk-driver xvfb"
    return path


@pytest.fixture
def webkit(monkeypatch):
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "600x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            monkeypatch.setenv("DISPLAY", f":{xvfb.stdout.readline().strip()}")
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


def until(driver, condition):
    return WebDriverWait(driver, 90, 0.1, [StaleElementReferenceException]).until(condition)


def find(driver, selector):
    until(driver, lambda _: driver.execute_script(f"return {IDLE}"))
    return until(driver, lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def tap(driver, selector):
    control = find(driver, selector)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
    control.click()


def test_webkit_rolls_plays_a_turn_and_finds_it_after_a_reload(webkit, host):
    aid = 'play-aid[name="ravens-hollow.dare"]'
    webkit.get(f"{host.url}ravens-hollow/rules/")
    tap(webkit, f"{aid} [type=submit]")
    assert "with a total of" in find(webkit, f"{aid} [role=status] p").text
    assert len(webkit.find_elements(By.CSS_SELECTOR, f"{aid} .die")) == 3

    webkit.get(f"{host.url}ravens-hollow/play/")
    find(webkit, "[name=names-1]").send_keys("Ada")
    for control in (".lobby [type=submit]", ".move [type=submit]", ".offer[data-move=refuse]"):
        tap(webkit, control)
    assert "Ada refuses" in find(webkit, "play-table [role=status]").text
    webkit.refresh()
    assert "Ada has 2 dice" in find(webkit, ".recap").text
