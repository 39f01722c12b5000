"""A card as printed, and its behaviour in the effect language."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

Spec = Mapping[str, Any]
"""A piece of the effect language, as plain data. `docs/cards.md` describes it."""

Origin = Literal["shipped", "stated", "read", "plain", "unknown"]
"""Where a card's behaviour comes from. A `read` card's is from its printed text, some of which may be unread.
A `plain` card has no effects; an `unknown` one may have any."""

TRIGGER_KINDS = ("trigger", "flip")
ACTIVATED_KINDS = ("activation", "ignition", "quick", *TRIGGER_KINDS)
EXTRA_DECK_TYPES = frozenset({"Fusion", "Synchro", "Xyz", "Link"})
ARROWS = ("top-left", "top", "top-right", "left", "right", "bottom-left", "bottom", "bottom-right")
ATTRIBUTES = ("DARK", "DIVINE", "EARTH", "FIRE", "LIGHT", "WATER", "WIND")
MONSTER_TYPES = (
    "Warrior", "Spellcaster", "Fairy", "Fiend", "Zombie", "Machine", "Aqua", "Pyro", "Rock", "Winged Beast", "Plant",
    "Insect", "Thunder", "Dragon", "Beast", "Beast-Warrior", "Dinosaur", "Fish", "Sea Serpent", "Reptile", "Psychic",
    "Divine-Beast", "Creator God", "Wyrm", "Cyberse", "Illusion",
)  # fmt: skip


def listed(value: Any) -> list[Any]:
    """The language takes one item wherever it takes a list."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def without(spec: Spec, *keys: str) -> dict[str, Any]:
    return {key: value for key, value in spec.items() if key not in keys}


def events_of(effect: Spec) -> list[Any]:
    """What sets the effect off."""
    return listed(effect.get("when")) + listed(effect.get("after"))


class Card(NamedTuple):
    name: str
    kind: str = ""
    """`monster`, `spell` or `trap`; empty when not even that is known."""
    types: tuple[str, ...] = ()
    """A monster's type line (`Dragon`, `Synchro`, `Effect`), or a Spell or Trap's property (`Quick-Play`)."""
    attribute: str | None = None
    level: int | None = None
    rank: int | None = None
    arrows: tuple[str, ...] = ()
    atk: int | None = None
    """None where the card prints "?" or has no such value."""
    defense: int | None = None
    scale: int | None = None
    passcode: int | None = None
    konami_id: int | None = None
    text: str = ""
    """The printed text. Only the card store has it."""
    behaviour: Spec = MappingProxyType({})
    origin: Origin = "unknown"

    @property
    def in_extra_deck(self) -> bool:
        return not EXTRA_DECK_TYPES.isdisjoint(self.types)

    @property
    def effects(self) -> list[Spec]:
        effects: list[Spec] = self.behaviour.get("effects", [])
        return effects


def card_from_entry(entry: Spec, origin: Origin) -> Card:
    """Builds a card from its entry in a cards file."""
    stats, ids = entry.get("stats", {}), entry.get("ids", {})
    behaviour = {key: value for key, value in entry.items() if key not in ("name", "stats", "ids")}
    types = tuple(stats.get("types", ()))
    if types and origin == "stated":
        from judge.cards.type_line import as_printed  # Shipped cards are spelt right, and need not load it.

        types = as_printed(stats.get("kind", ""), types)
    return Card(
        name=entry["name"],
        kind=stats.get("kind", ""),
        types=types,
        attribute=stats.get("attribute"),
        level=stats.get("level"),
        rank=stats.get("rank"),
        arrows=tuple(stats.get("arrows", ())),
        atk=stats.get("atk"),
        defense=stats.get("def"),
        scale=stats.get("scale"),
        passcode=ids.get("passcode"),
        konami_id=ids.get("konami"),
        behaviour=behaviour,
        origin=origin if "effects" in entry else "unknown",
    )
