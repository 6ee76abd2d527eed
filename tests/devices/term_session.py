"""A shell with job control, on a pseudo-terminal that ends in the model of a terminal."""

from __future__ import annotations

import contextlib
import fcntl
import os
import select
import signal
import struct
import subprocess
import termios
import time
from collections.abc import Callable
from pathlib import Path

from observe import PATIENCE_SECONDS, Failure, require
from term_model import Terminal

# Its commands come by another way than the keyboard, so that whatever is typed is left over.
SHELL = """
exec 3<&0 0<>"$1" 1>&0; ulimit -c 0; set -m
while read -r command <&3; do eval "$command"; echo $? >>statuses; done
"""


class Session:
    def __init__(self, folder: Path, terminal: Terminal) -> None:
        self.folder, self.terminal = folder, terminal
        self.master, self.slave = os.openpty()
        self.resize(terminal.columns, terminal.rows)
        self.found_settings = termios.tcgetattr(self.slave)
        self.received_bytes = self.status_count = self.job = 0
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": ""}
        for kind in "CONFIG", "DATA", "STATE":
            environment[f"XDG_{kind}_HOME"] = str(folder)
        command = ["dash", "-c", SHELL, "dash", os.ttyname(self.slave)]
        self.shell = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )

    def close(self) -> None:
        if self.job:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.job, signal.SIGKILL)
        self.shell.kill()
        self.shell.communicate()
        os.close(self.slave)
        os.close(self.master)

    def resize(self, columns: int, rows: int) -> None:
        self.terminal.resize(columns, rows)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, text: str) -> None:
        os.write(self.master, text.encode())

    def file(self, name: str) -> str:
        path = self.folder / name
        return path.read_text("utf-8") if path.exists() else ""

    def _pump(self) -> None:
        if select.select([self.master], [], [], 0.005)[0]:
            data = os.read(self.master, 1 << 16)
            self.received_bytes += len(data)
            self.terminal.feed(data)
        self.type(self.terminal.answers)
        self.terminal.answers = ""

    def until(self, check: Callable[[], object]) -> None:
        """Serves the terminal until a check raises no Failure."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            self._pump()
            try:
                check()
                return
            except Failure:
                if time.monotonic() > deadline:
                    raise

    def command(self, line: str) -> None:
        assert self.shell.stdin
        self.shell.stdin.write(line.encode() + b"\n")
        self.shell.stdin.flush()

    def play(self, line: str) -> None:
        """Runs a command, and waits until it has the terminal."""
        self.command(line)
        self.until(lambda: require(self.terminal.kitty_flags, "the terminal was not taken"))
        self.job = os.tcgetpgrp(self.master)

    def status(self) -> int:
        """Waits for the next command to end or stop."""
        count = self.status_count = self.status_count + 1
        self.until(lambda: require(self.file("statuses").count("\n") >= count, "it did not end"))
        status = int(self.file("statuses").split()[count - 1])
        if status not in (128 + signal.SIGTSTP, 128 + signal.SIGSTOP):
            self.job = 0
        return status

    def _require_as_found(self) -> None:
        require(self.terminal.is_as_found(), f"the modes are left as {self.terminal.modes}")
        require(termios.tcgetattr(self.slave) == self.found_settings, "termios is left changed")

    def expect_given_back(self) -> None:
        self.until(self._require_as_found)
        self.command('read -r line; echo "$line" >typed; cat /proc/$$/fdinfo/0 >stdin')
        self.type("only this\n")
        job = self.job
        self.status()
        self.job = job
        require(self.file("typed") == "only this\n", f"the shell got {self.file('typed')!r}")
        flags = int(self.file("stdin").split("flags:")[1].split()[0], 8)
        require(not flags & os.O_NONBLOCK, "the shell's input no longer blocks")
