"""How much of the card store the reader reads, and what stops it: `python -m judge.reader.report --help`."""

from __future__ import annotations

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator

from judge.cards.card import Card
from judge.reader.assembly import Reading, read_text
from judge.reader.comparing import comparable
from judge.reader.phrases import Failure
from judge.reader.specs import without


def _is_whole(reading: Reading) -> bool:
    return not any("unread" in effect for effect in reading.behaviour["effects"])


def _phrase(failure: Failure, words: int) -> str:
    tokens = ['"X"' if each[0] == '"' else "N" if each.isdigit() else each for each in failure.tokens]
    at = failure.reached
    if failure.why:
        return f"[{failure.why}] {' '.join(tokens[:words])}"
    return f"{' '.join(tokens[max(at - 1, 0) : at])} >> {' '.join(tokens[at : at + words])}"


def _print_failures(readings: list[tuple[Card, Reading]], options: argparse.Namespace) -> None:
    cards: Counter[tuple[str, str]] = Counter()
    alone: Counter[tuple[str, str]] = Counter()
    for _, reading in readings:
        keys = {(failure.part, _phrase(failure, options.words)) for failure in reading.failures}
        cards.update(keys)
        alone.update(keys if len(keys) == 1 else ())
    for part, total in Counter(part for part, _ in cards.elements()).most_common():
        if options.part in (None, part):
            print(f"\n{part}: {total} failures (cards, cards with no other failure, phrase)")
            for key, count in [each for each in cards.most_common() if each[0][0] == part][: options.top]:
                print(f"{count:5} {alone[key]:4}  {key[1]}")


def _print_cards(readings: Iterable[tuple[Card, Reading]]) -> None:
    for card, reading in readings:
        effects = [without(effect, "text") for effect in reading.behaviour["effects"]]
        behaviour = json.dumps({**reading.behaviour, "effects": effects}, ensure_ascii=False).replace('"', "")
        print(f"\n{card.name} ({card.kind}, {'/'.join(card.types)})\n{card.text}\n  {behaviour}")
        for failure in reading.failures:
            print(f"  ! {failure.part}: {_phrase(failure, 8)}")


def _differences(one: object, other: object, place: str = "") -> Iterator[tuple[str, object, object]]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _differences(one.get(key), other.get(key), f"{place} {key}".strip())
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for number, pair in enumerate(zip(one, other, strict=True), 1):
            yield from _differences(*pair, f"{place} {number}")
    elif one != other:
        yield place, one, other


def _print_disagreements(readings: list[tuple[Card, Reading]]) -> None:
    whole = [(card, reading) for card, reading in readings if card.origin == "shipped" and _is_whole(reading)]
    pairs = [(card, comparable(card.behaviour), comparable(each.behaviour)) for card, each in whole]
    differing = [each for each in pairs if each[1] != each[2]]
    for card, shipped, read in differing:
        print(card.name)
        for place, one, other in _differences(shipped, read):
            print(f"  {place}\n    shipped {one}\n    read    {other}".replace("'", ""))
    print(f"{len(whole)} shipped cards are read whole; {len(differing)} differ.")


def main(cards: Iterable[tuple[Card, str]], arguments: list[str] | None = None) -> None:
    """Reports on these cards, each given with its Pendulum text."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="show how these cards are read")
    parser.add_argument("--part", help="only the failures of this part of the grammar")
    parser.add_argument("--top", type=int, default=15, help="phrases to list for each part")
    parser.add_argument("--words", type=int, default=3, help="words to show after the point of failure")
    parser.add_argument("--grep", help="only cards whose text holds these words")
    parser.add_argument("--sample", type=int, help="show this many cards that are read whole, at random")
    parser.add_argument("--shipped", action="store_true", help="compare with the shipped behaviour")
    options = parser.parse_args(arguments)
    chosen = [
        (card, pendulum_text)
        for card, pendulum_text in cards
        if card.text
        and (card.kind != "monster" or "Effect" in card.types or pendulum_text)
        and (not options.names or card.name in options.names)
        and (not options.shipped or card.origin == "shipped")
        and (options.grep or "").lower() in card.text.lower()
    ]
    started = time.perf_counter()
    readings = [(card, read_text(card, pendulum_text)) for card, pendulum_text in chosen]
    each = (time.perf_counter() - started) * 1000 / max(len(chosen), 1)
    whole = [pair for pair in readings if _is_whole(pair[1])]
    if options.names:
        _print_cards(readings)
    elif options.sample:
        _print_cards(random.sample(whole, min(options.sample, len(whole))))
    elif options.shipped:
        _print_disagreements(readings)
    else:
        _print_failures(readings, options)
    print(f"\nRead whole: {len(whole)} of {len(chosen)} ({len(whole) / max(len(chosen), 1):.1%}), {each:.1f} ms a card")


if __name__ == "__main__":
    from judge.catalog import Catalog

    catalog = Catalog()
    if not catalog.has_store:
        raise SystemExit("The report needs the card store: run `judge cards update` first.")
    main((card, catalog.pendulum_text(card.name)) for card in catalog.printed_cards())
