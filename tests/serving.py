"""Runs a real hall in a process of its own, on loopback."""

import os
import re
import subprocess
import sys

import httpx2

VENUE = (sys.executable, "-m", "tests.browser.venue")


class RunningHall:
    def __init__(
        self, db, *flags, command=(sys.executable, "-m", "dicehall"), cwd=None, port=0, **settings
    ):
        self.db, self.flags, self.command, self.cwd = db, flags, command, cwd
        self.settings = {f"DICEHALL_{name.upper()}": str(value) for name, value in settings.items()}
        self.port = port
        self.start()

    def start(self):
        """After the first time, on the same port and database."""
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), "--db", str(self.db), *self.flags],
            stdout=subprocess.PIPE,
            text=True,
            cwd=self.cwd,
            env={**os.environ, **self.settings},
        )
        self.banner = ""
        while "Ctrl+C" not in self.banner and (line := self.process.stdout.readline()):
            self.banner += line
        self.url, self.port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.banner).groups()
        self.http = httpx2.Client(base_url=self.url, timeout=30, trust_env=False)
        assert self.http.get("/healthz").status_code == 200

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
