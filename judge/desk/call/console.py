"""The keyboard and the screen of a call."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from judge.catalog import Catalog
from judge.render.terminal import echo, safe

_BEFORE_A_NAME = re.compile(
    r"(?i)^\s*|(?:[:+,]|->|\b[AB]['’]s\s|\b(?:summon|special|flip|set|switch|attack|activate|chain|trigger|target|cost"
    r"|tribute|material|choose|declare|with|using)s?\s)\s*"
)
_SHORTEST_START = 2
_MOST_COMPLETIONS = 30
_MENU_ROWS = 6


class Stopped(Exception):
    """The judge pressed Ctrl-C."""

    def __init__(self, typing: str = "") -> None:
        self.typing = typing


class CardNames(Completer):
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.in_play: Sequence[str] = ()
        """Offered first."""

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        # The longest stretch that starts a name wins, as names hold key words too.
        for mark in _BEFORE_A_NAME.finditer(text):
            start = text[mark.end() :]
            if len(start) >= _SHORTEST_START and (names := self.catalog.complete(start)):
                for name in sorted(names, key=lambda name: name not in self.in_play)[:_MOST_COMPLETIONS]:
                    yield Completion(safe(name), -len(start))
                return


class Console:
    def __init__(self, catalog: Catalog) -> None:
        self.names = CardNames(catalog)
        self._session: PromptSession[str] = PromptSession(erase_when_done=True)

    def ask(self, prompt: str, above: str = "", default: str = "", cards: bool = False) -> str:
        """One line. `above` stays in view while it is typed, and then goes. Ctrl-D is `EOFError`."""
        session = self._session
        session.completer = self.names if cards else None
        session.reserve_space_for_menu = _MENU_ROWS if cards else 0
        try:
            text = session.prompt(safe(f"{above}\n{prompt}" if above else prompt), default=default)
        except KeyboardInterrupt:
            raise Stopped(session.default_buffer.text) from None
        echo(prompt + text)
        return text.strip()
