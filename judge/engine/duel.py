"""The whole state of a Duel."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.cards.card import Card
from judge.cards.ruleset import RuleSet
from judge.engine.board import FIELD, Side, Stats, Stay
from judge.engine.digest import digest_of, of_its_day
from judge.engine.events import Assumed, Entry, Event, Provided, Reason, Remark, because, build

if TYPE_CHECKING:
    from judge.dispute.schema import Placed
    from judge.engine.happenings import Happening
    from judge.engine.script import Script
    from judge.engine.statics import Applied, Derived
    from judge.engine.use import Use

DAMAGE_STEP = (
    "damage-step-start",
    "before-damage-calculation",
    "damage-calculation",
    "after-damage-calculation",
    "damage-step-end",
)


class Battle:
    attacker: Stay
    target: Stay | None
    timing = "attack-declaration"
    stopped: Reason | None = None
    """Why the attack cannot go on."""
    field_changed = False
    replayed = False
    target_was_set = False
    skips_to_calculation = False

    def __init__(self, attacker: Stay, target: Stay | None) -> None:
        self.attacker = attacker
        self.target = target
        self.player = attacker.controller


class Window:
    """A point at which effects may be activated."""

    def __init__(self, name: str, fresh: list[Happening] | None = None, group: int = 0, chains: int = 0) -> None:
        self.name = name
        self.fresh = fresh or []
        """All that happened since the window before."""
        self.latest: list[Happening] = [happening for happening in fresh if happening.group == group] if fresh else []
        self.chains = chains
        """How many chains have already resolved at this timing."""
        self.offered: list[Use] = []
        self.refused: list[tuple[Use, Reason]] = []


class Deed(NamedTuple):
    """Something that a player did this turn, which a card's "you cannot ... this turn" may ask about."""

    deed: str
    player: str
    card: Stay | None
    chain: int = -1


class Delayed(NamedTuple):
    use: Use
    action: Mapping[str, Any]
    turn: int
    phase: str


class Duel:
    script: Script
    sides: dict[str, Side]
    turn: int
    turn_player: str
    phase: str
    phase_untouched: bool

    def __init__(self, rules: RuleSet, cards: Mapping[str, Card], sides: dict[str, Side], partial: bool) -> None:
        self.rules = rules
        rarities = {each for card in cards.values() for each in digest_of(card).rarities}
        self.cards = cards
        if f"errata under {rules.name}" in rarities:
            self.cards = {name: of_its_day(card, rules) for name, card in cards.items()}
        self.all_known = "unknown text" not in rarities
        self.has_unique_cards = "only one" in rarities
        self.has_givers = "grants" in rarities
        """Whether any card may have effects from elsewhere."""
        self.has_statics_off_field = "statics off the field" in rarities
        self.sides = sides
        self.partial = partial
        self.placed: list[tuple[Stay, Placed]] = []
        """The cards of the opening board, with what the dispute said of each."""
        self.turn_player = "A"
        self.turn = 1
        self.phase = "main1"
        self.phase_untouched = True
        self.battle_phase_over = False
        self.turn_over = False
        """An effect has sent play on to the End Phase."""
        self.battle: Battle | None = None
        self.attacks_again: Stay | None = None
        self.window: Window = Window("open")
        self.chain: list[Use] = []
        self.chains: list[list[Use]] = []
        self.summoning: Happening | None = None
        self.summon_after_chain: tuple[Use, Stay, Stay] | None = None
        """A Summon that Chain Link 1 began: its effect, the monster, and the monster as it was."""
        self.lingering: list[Applied] = []
        self.delayed: list[Delayed] = []
        self.used: dict[tuple[object, ...], int] = defaultdict(int)
        self.deeds: list[Deed] = []
        self.history: list[Happening] = []
        self.waiting: list[Happening] = []
        self.reactions: list[tuple[Applied, Use]] = []
        self.group = 0
        """Counts groups of simultaneous events. Only the last group can meet a "when"."""
        self.last_thing: Reason | None = None
        self.winner: str | None = None
        self.decked_out: list[str] = []
        self.shuffled: set[str] = set()
        """The players whose Deck is no longer in the order that the dispute gave."""
        self.entries: list[Entry] = []
        self.consulted: set[str] = set()
        self.derived: Derived | None = None
        self.shown_stats: dict[Stay, Stats] = {}
        self.shown_sides: dict[Stay, str] = {}
        self.settled: Derived | None = None
        """What was derived from the board when it last had nothing left to settle."""
        self.settled_at = -1
        self.doubts: list[Reason] = []
        self.dormant: dict[tuple[Stay, int], tuple[list[str], Reason]] = {}
        """Doubts that wait for their matter to come up, by card and effect."""
        self.positions_seen: dict[object, int] = defaultdict(int)
        self._clock = 0

    def tick(self) -> int:
        self._clock += 1
        return self._clock

    def touch(self) -> None:
        """Call after any change: what was derived from the board is stale."""
        self.derived = None

    @property
    def turn_order(self) -> tuple[str, str]:
        return ("A", "B") if self.turn_player == "A" else ("B", "A")

    @property
    def in_damage_step(self) -> bool:
        return self.battle is not None and self.battle.timing in DAMAGE_STEP

    def zone(self, player: str, zone: str) -> list[Stay]:
        return self.sides[player].zones[zone]

    def stays(self, zones: tuple[str, ...] = FIELD) -> list[Stay]:
        """The turn player's first."""
        first, second = self.sides["A"].zones, self.sides["B"].zones
        if self.turn_player == "B":
            first, second = second, first
        if zones is FIELD:
            own = first["monsters"] + first["spells"] + first["field"]
            return own + second["monsters"] + second["spells"] + second["field"]
        found: list[Stay] = []
        for zone in zones:
            found += first[zone]
        for zone in zones:
            found += second[zone]
        return found

    def row(self, zone: str) -> list[Stay]:
        """Both players' cards in one kind of zone, the turn player's first."""
        first, second = self.sides["A"].zones[zone], self.sides["B"].zones[zone]
        return first + second if self.turn_player == "A" else second + first

    def dissolve(self) -> None:
        """Cuts the Duel's cycles, so that it is freed at once. Collecting them would cost a tenth of a run."""
        for stay, _ in self.placed:
            while stay.next:
                stay.passive = stay.statics = stay.host = stay.moved_by = stay.last_negation = None
                stay = stay.next
            stay.passive = stay.statics = stay.host = None
        for chain in self.chains:
            for link in chain:
                link.activation = None
        vars(self).clear()

    def switch(self, name: str) -> Any:
        """A rule set's switch. Ask only where it decides something, since the ruling then rests on it."""
        self.consulted.add(name)
        if name in self.rules.unsure:
            self.note_once(Assumed(because("policy.head-judge", "unsure-switch", switch=name)))
        return self.rules.switches[name]

    def log(self, event: Event, *rules: str) -> None:
        self.entries.append(build(Entry, (event, rules, self.script.taken)))

    def remark(self, reason: Reason) -> None:
        self.log(Remark(reason), reason.rule)

    def assume(self, reason: Reason) -> None:
        self.note_once(Assumed(reason))

    def note_once(self, note: Assumed | Provided) -> None:
        if not any(type(entry.event) is type(note) and entry.event == note for entry in self.entries):
            self.log(note, note.reason.rule)

    def new_group(self, what: Reason) -> None:
        self.group += 1
        self.last_thing = what

    def record(self, deed: str, player: str, card: Stay | None = None) -> None:
        self.deeds.append(Deed(deed, player, card, len(self.chains) if self.chain else -1))

    def schedule(self, use: Use, action: Mapping[str, Any]) -> None:
        self.delayed.append(Delayed(use.offshoot(), action, self.turn, self.phase))
