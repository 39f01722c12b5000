"""Cards whose behaviour the judge states: in a dispute, or for every command in `cards.yaml` in the data folder."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from judge.cards.card import Card, Spec, card_from_entry
from judge.home import data_folder

if TYPE_CHECKING:
    from judge.catalog.personal_file import PersonalFile

_FIELD_OF = {"def": "defense"}
_LONGEST_TEXT = 3000


def stated_card(entry: Spec, real: Card | None) -> Card:
    """The real card, if there is one, with whatever the entry states in place of its own."""
    card = card_from_entry({key: value for key, value in entry.items() if key != "text"}, "stated")
    if real is not None:
        fields = [_FIELD_OF.get(key, key) for key in entry.get("stats", {})] + ["behaviour", "origin"]
        card = real._replace(**{field: getattr(card, field) for field in fields})
    if "text" not in entry:
        return card
    from judge.reader import read_card

    # The reader takes a Normal Monster's text for flavour.
    types = tuple("Effect" if card.kind == "monster" and word == "Normal" else word for word in card.types)
    read = read_card(card._replace(text=entry["text"], types=types))
    return read._replace(behaviour={**read.behaviour, **card.behaviour}, origin="stated")


def text_fault(entry: Spec, real: Card | None) -> str | None:
    """What is wrong with an entry's `text`, or keeps it from being a card of a known kind."""
    has_kind = entry.get("stats", {}).get("kind") or (real and real.kind)
    if "text" not in entry:
        return "`stats` needs a `kind`: monster, spell or trap." if entry.get("stats") and not has_kind else None
    if not isinstance(entry["text"], str) or not entry["text"].strip():
        return "`text` takes the card's text, in quotes if it holds a colon."
    if len(entry["text"]) > _LONGEST_TEXT:
        return f"`text` is longer than the limit of {_LONGEST_TEXT} characters."
    if "effects" in entry:
        return "give `text` or `effects`, not both."
    if not has_kind:
        return "`text` needs the kind of card too, as in `stats: {kind: trap, types: [Normal]}`."
    return None


def personal_cards(real_card: Callable[[str], Card | None]) -> dict[str, tuple[Spec, Card | None]]:
    """Each entry of `cards.yaml` with the real card that it restates, by official name."""
    path = data_folder() / "cards.yaml"
    if not path.is_file():
        return {}
    from judge.catalog.personal_file import PersonalFile  # Most judges have no such file, and need no YAML parser.

    file = PersonalFile(str(path))
    cards: dict[str, tuple[Spec, Card | None]] = {}
    for index, entry in enumerate(file.entries()):
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str) or not entry["name"].strip():
            raise file.error("each card needs a `name`, and then its `text` or its `effects`.", "cards", index)
        real = real_card(entry["name"])
        name = real.name if real else entry["name"].strip()
        if name in cards:
            raise file.error(f'"{name}" is stated twice. Keep one entry.', "cards", index)
        _check(file, entry, index, real)
        cards[name] = {**entry, "name": name}, real
    return cards


def _check(file: PersonalFile, entry: Spec, index: int, real: Card | None) -> None:
    from judge.cards import validation

    name = entry["name"]
    for problem in validation.problems({key: value for key, value in entry.items() if key != "text"}):
        raise file.error(f'"{name}", {problem.place}: {problem.cause}', "cards", index, *problem.path)
    if "text" not in entry and "effects" not in entry:
        raise file.error(f'"{name}" needs its `text` or its `effects` (`effects: []` for none).', "cards", index)
    if fault := text_fault(entry, real):
        raise file.error(f'"{name}": {fault}', "cards", index, "text")
