"""Finds or installs Chromium, and drives it with Playwright. `python -m rollbook_site.browser` only installs it."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rollbook.errors import RollbookError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

PROGRAMS = (
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
FLAGS = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")


@contextmanager
def chromium() -> Iterator[Browser]:
    """A headless Chromium, closed on leaving."""
    with playwright() as driver:
        browser = driver.chromium.launch(executable_path=find_chromium(driver), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def playwright() -> Iterator[Playwright]:
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise RollbookError("This needs Playwright to drive a browser. Install it: pip install playwright") from None
    with sync_playwright() as driver:
        yield driver


def find_chromium(driver: Playwright) -> str:
    """The program in ROLLBOOK_CHROMIUM, else one that is installed, else Debian's package, else Playwright's."""
    if chosen := os.environ.get("ROLLBOOK_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise RollbookError(f"ROLLBOOK_CHROMIUM is '{chosen}', but there is no such program.")

    def installed() -> str | None:
        return next(filter(None, map(shutil.which, [*PROGRAMS, driver.chromium.executable_path])), None)

    installers = _installers()
    while not (found := installed()):
        if not installers:
            raise RollbookError(
                "Could not find or install Chromium. Install it or Chrome, or give its path in ROLLBOOK_CHROMIUM."
            )
        print("Installing Chromium ...", file=sys.stderr)
        for command in installers.pop(0):
            subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    return found


def _installers() -> list[list[list[str]]]:
    """Ways to install Chromium, best first, each as its commands."""
    from_playwright = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    release = Path("/etc/os-release")
    # Ubuntu's package only points to a snap, which Playwright cannot drive.
    if release.is_file() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        packages = ["chromium", "fonts-dejavu-core", "fonts-liberation"]
        return [[[*apt, "update"], [*apt, "install", "--no-install-recommends", *packages]], from_playwright]
    return [from_playwright]


if __name__ == "__main__":
    try:
        with playwright() as started:
            print(f"Browser: {find_chromium(started)}")
    except RollbookError as error:
        sys.exit(str(error))
