"""Debian's WebKitGTK, for tests and benchmarks. Like the iPhones in use it has no JSPI, but it is not iOS."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

NEEDS = "needs Debian's webkit2gtk-driver and xvfb"


def find():
    browsers = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    return shutil.which("WebKitWebDriver") and shutil.which("Xvfb") and next(browsers, None)


class WebKit(webdriver.WebKitGTK):
    def until(self, condition, seconds=120):
        """Wait for a JavaScript expression to be true, and give its value."""
        wait = WebDriverWait(self, seconds, poll_frequency=0.05)
        return wait.until(lambda _: self.execute_script(f"return {condition}"), condition)

    def see(self, selector, text="", seconds=120):
        found = (
            f"[...document.querySelectorAll({selector!r})].find((one) => one.textContent.includes({text!r}))"
        )
        return self.until(found, seconds)

    def press(self, selector, text=""):
        self.execute_script("arguments[0].click()", self.see(f"{selector}:not(:disabled)", text))


@contextmanager
def running(home):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
            env = os.environ | folders | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(find())
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with WebKit(options=options, service=service) as browser:
                yield browser
        finally:
            screen.terminate()
