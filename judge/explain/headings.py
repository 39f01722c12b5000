"""The headings that the terminal and the printouts have in common."""

from __future__ import annotations

from judge.explain.story import Passage, ToldChain
from judge.explain.wording import Wording

LAST_BOARD = {"legal": "after", "illegal": "last-legal", "undecided": "so-far"}
"""The key of the last board's heading, by verdict."""
_UNREMARKABLE_WINDOWS = ("open", "response")


def chain_heading(chain: ToldChain, story: list[Passage], wording: Wording) -> str:
    chains = [passage for passage in story if isinstance(passage, ToldChain)]
    title = wording.phrase("heading", "chain" if len(chains) > 1 else "only-chain", number=chains.index(chain) + 1)
    if chain.window in _UNREMARKABLE_WINDOWS:
        return title
    return wording.phrase("heading", "chain-at", chain=title, timing=chain.window)
