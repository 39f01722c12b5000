import os
import re
import sys

import pytest

pexpect = pytest.importorskip("pexpect")
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")


class Terminal:
    """`judge` in a pseudo-terminal, with a count of the keys pressed."""

    def __init__(self, arguments, folder):
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.child = pexpect.spawn(
            sys.executable, ["-m", "judge", *arguments], env=environment, cwd=folder, dimensions=(40, 80),
            encoding="utf-8", timeout=30,
        )  # fmt: skip
        self.keys = ""
        self._seen = ""

    def wait(self, text):
        self.child.expect_exact(text)
        self._seen += self.child.before + self.child.after

    def press(self, keys):
        self.keys += keys
        self.child.send(keys)

    def type(self, after, keys):
        """Waits for the text, and for the prompt that follows it to take over the keyboard."""
        self.wait(after)
        if not after.endswith(">"):
            self.wait("\x1b[?2004h")
        self.press(keys)

    def complete(self, after, start, name):
        self.type(after, start)
        self.wait(name)
        self.press("\t\r")

    def finish(self):
        """The exit status, and all that was shown with its white space evened out."""
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus, " ".join(_ESCAPES.sub("", self._seen + self.child.before).split())


@pytest.fixture
def terminal(tmp_path):
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    opened = []

    def start(*arguments):
        opened.append(Terminal(arguments, tmp_path))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)
