import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.loopback.process import clean_environment

PATIENCE = 60  # seconds
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Demo:
    """`camphost demo` as a process, started in a folder whose .env points at real data."""

    def __init__(self, folder, *options, before=""):
        self.data, self.temporary = folder / "real-data", folder / "temporary"
        self.temporary.mkdir(exist_ok=True)
        (folder / ".env").write_text(f"CAMPHOST_DATA={self.data}\n")
        program = f"{before}\nfrom bot.cli import app; app()"
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, "demo", "--no-browser", *options],
            cwd=folder,
            env=clean_environment() | {"TMPDIR": str(self.temporary)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def url(self):
        for line in self.process.stdout:
            if found := re.search(r"http://\S+", line):
                return found[0]
        pytest.fail(self.process.stderr.read())

    def end(self, how=None):
        """Its exit code and its complaints."""
        if how:
            self.process.send_signal(how)
        _, errors = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, errors


@pytest.fixture
def start_demo(tmp_path):
    started = []

    def start(*options, **how):
        started.append(Demo(tmp_path, *options, **how))
        return started[-1]

    yield start
    for demo in started:
        with demo.process:
            demo.process.kill()


@pytest.fixture
def page():
    from playwright.sync_api import expect, sync_playwright

    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        # The page's policy would forbid the scripts that wait on it.
        tab = browser.new_page(viewport={"width": 1280, "height": 900}, bypass_csp=True)
        tab.set_default_timeout(PATIENCE * 1000)
        yield tab
        browser.close()
