"""The words that open a list of bulleted alternatives, of which one is chosen on activation."""

from __future__ import annotations

from judge.reader.parsing import Part

Part("one option").add("activate 1 of {these|the following} effects [;|:]", True)
Part("options header").add_all(
    {
        "[=you can] <one option>": lambda optional, _: {"optional": optional},
        "[=you can] <payments> , then <one option>": lambda optional, cost, _: {"optional": optional, **cost},
    }
)
