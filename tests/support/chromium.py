"""Finds Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "TABLESIDE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# It cannot install a site, but a new window costs it less.
_SHELL = "chromium-headless-shell"
_UNWANTED = (
    # Each new window would spend a second on drawing these.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list takes the place of Playwright's own, which has these.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
)


def find(playwright):
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise RuntimeError(f"{SETTING} is {chosen}, which is not a program.")
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def require(playwright):
    if path := find(playwright):
        return path
    raise RuntimeError(f"There is no Chromium. Install one, or set {SETTING} to its path.")


def options(playwright):
    flags = [
        # With no graphics card, drawing through a pretend one only slows the tests.
        "--disable-gpu",
        # Few tests last long enough to repay the optimising of Python's WebAssembly.
        "--js-flags=--liftoff-only --wasm-lazy-validation",
        f"--disable-features={','.join(_UNWANTED)}",
    ]
    return {"executable_path": require(playwright), "args": flags}


def lightest_options(playwright):
    shell = None if os.environ.get(SETTING) else shutil.which(_SHELL)
    return options(playwright) | ({"executable_path": shell} if shell else {})


def install(playwright):
    sudo = [] if hasattr(os, "geteuid") and os.geteuid() == 0 else ["sudo"]
    ways = [
        [[sys.executable, "-m", "playwright", "install", "chromium"]],
        [[*sudo, "apt-get", "update", "-qq"], [*sudo, "apt-get", "install", "-yqq", "chromium"]],
    ]
    for commands in ways:
        if find(playwright):
            return
        for command in commands:
            if shutil.which(command[0]):
                subprocess.run(command, check=False)


if __name__ == "__main__":
    with sync_playwright() as running:
        try:
            install(running)
            require(running)
        except RuntimeError as error:
            sys.exit(str(error))
