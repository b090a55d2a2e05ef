"""Finds and opens Chrome or Chromium."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

_NAMES = [
    "chromium-headless-shell",  # the same engine, without building a window for each profile
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
_FLAGS = [
    "--enable-unsafe-swiftshader",  # WebGL for 3-D figures, without a graphics card
    "--disable-quic",
    # The shell does not rate its connection. Have it fetch images as far ahead as Chrome on 4G.
    # This replaces Playwright's own setting, so it must also say that there is a mouse.
    "--blink-settings=lazyLoadingImageMarginPxUnknown=1250,"
    "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
]


def find_chrome() -> str | None:
    return os.environ.get("CHROME") or next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    installed = find_chrome()
    with sync_playwright() as playwright:
        if not installed and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        browser = playwright.chromium.launch(executable_path=installed, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()
