"""Find and start the machine's own Chromium, for tests and benchmarks."""

import os
import shutil

NAMES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
FLAGS = [
    *(f"--disable-{part}" for part in ("background-networking", "component-update", "sync", "quic", "gpu")),
    # Each new profile would spend two seconds drawing an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
]


def find():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else NAMES
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(), args=FLAGS)
