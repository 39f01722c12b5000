"""Finds logged rulings by their cards."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from judge.desk.log import store
from judge.desk.log.store import Entry

if TYPE_CHECKING:
    from judge.api.ruling import Ruling

_MOST_MENTIONED = 3


def played_cards(ruling: Ruling) -> list[str]:
    """The cards that were played, attacked or given as the reason; bystanders are left out."""
    from judge.engine.events import AttackDeclared
    from judge.explain.sheet_secrets import card_name, cards_in

    loaded, record = ruling.walkthrough.loaded, ruling.record
    names = [card_name(loaded.dispute, step.subject) for step in loaded.dispute.play]
    names += [link.card.name for chain in record.chains for link in chain]
    attacks = [entry.event for entry in record.entries if isinstance(entry.event, AttackDeclared)]
    names += [seen.name for seen in cards_in([attacks, record.stop and record.stop.reason])]
    return [name for name in dict.fromkeys(names) if name in loaded.cards]


def at_this_event(event: str) -> list[Entry]:
    """Where no event is set, today's rulings stand for it."""
    today = store.now()[:10]
    return [entry for entry in store.entries(event) if event or entry.time.startswith(today)]


def on_the_same_cards(played: Collection[str], entries: Iterable[Entry]) -> list[Entry]:
    """Two cards in common make the same question, as does a lone card in both. Overturned rulings come first."""
    own = set(played)
    found = [entry for entry in entries if len(own & set(entry.played)) > 1 or (own and own == set(entry.played))]
    found.sort(key=lambda entry: (is_overturned(entry), len(own & set(entry.played)), entry.number), reverse=True)
    return found[: max(_MOST_MENTIONED, sum(map(is_overturned, found)))]


def is_overturned(entry: Entry) -> bool:
    return entry.appeal is not None and entry.appeal.outcome == "overturned"


def mention(entry: Entry) -> str:
    place = [f"{label} {value}" for label, value in (("round", entry.round), ("table", entry.table)) if value]
    about = ", ".join(filter(None, (*place, entry.judge, entry.rules)))
    text = f"Earlier on these cards, ruling {entry.number} ({about}): {entry.ruling}"
    if entry.appeal:
        words = f': "{entry.appeal.words}"' if entry.appeal.words else "."
        text += f" {'OVERTURNED' if is_overturned(entry) else 'Upheld'} by the Head Judge{words}"
    return text


def with_card(typed: str, entries: Collection[Entry]) -> list[Entry]:
    """Those with a card whose name holds the text, or that the text is a nickname or a misspelling of."""
    from judge.catalog import Catalog
    from judge.catalog.folding import key_of

    key, match = key_of(typed), Catalog().find(typed)
    names = {name for entry in entries for name in entry.cards}
    meant = {name for name in names if key and key in key_of(name)} | ({match.card.name} if match.card else set())
    meant = meant or set(match.candidates[: None if match.ambiguous else 1])
    return [entry for entry in entries if meant.intersection(entry.cards)]
