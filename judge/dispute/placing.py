"""Builds a partial dispute from one-line plays, putting each card where it would have to be."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.cards.card import Card, Spec, listed
from judge.dispute import needs
from judge.dispute.guesses import Guesses
from judge.dispute.layout import Assumption, Layout, Spot, field_zone, other
from judge.dispute.line import DAMAGE_STEP, LINK_VERBS, Play
from judge.dispute.mention import Mention
from judge.dispute.picking import Picking
from judge.dispute.schema import UNNAMED

_SUMMONS = ("summon", "special", "flip")
_PHASES = ("main1", "battle", "end", "standby", "draw", "main2")
_ANY = Mention(Card(UNNAMED), "")


class Placing:
    def __init__(self, layout: Layout, guesses: Guesses) -> None:
        self.layout = layout
        self.guesses = guesses
        self._guess = guesses.take
        self._picks = Picking(layout, guesses).picks
        self.steps: list[dict[str, Any]] = []
        self.origins: list[int] = []
        """For each step, the number of the typed play that it comes from; 0 for an opening that nobody typed."""
        self._assumed: list[Assumption] = []
        self._last: tuple[str, Spot] | None = None
        self._in_battle = False
        self._first_phase: str | None = None
        """The phase that the plays call for at the start, if any."""
        self._phase: str | None = None
        self._turn_player: str | None = None
        self._same_turn = True

    def dispute(self, plays: Sequence[Play], turn: str | None, phase: str | None) -> dict[str, Any]:
        self._invent_opening(plays)
        player = "B"
        for self.guesses.play, play in enumerate(plays, 1):
            self.origins += [self.guesses.play - 1] * (len(self.steps) - len(self.origins))
            if play.verb == "phase":
                self._move_on(play.values["phase"])
                continue
            player = self._player(play, player)
            (self._link if play.verb in LINK_VERBS else self._opening)(play, player)
        self.origins += [self.guesses.play] * (len(self.steps) - len(self.origins))
        for spot in self.layout.spots:
            # A lasting card that is named, and that nobody activates, is one that the judge can see.
            lasting = "Continuous" in spot.card.types and spot.zone == "spells"
            if lasting and not spot.played and spot.position is None:
                spot.position = "face-up"
        steps = [{key: self._written(value) for key, value in step.items()} for step in self.steps]
        return {"partial": True, "turn": self._turn(turn, phase), "players": self.layout.players(), "play": steps}

    @property
    def assumptions(self) -> list[Assumption]:
        return [each for spot in self.layout.spots for each in spot.assumptions()] + self._assumed

    def _written(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._written(each) for each in value]
        return self.layout.called(value) if isinstance(value, Spot) else value

    def _turn(self, player: str | None, phase: str | None) -> dict[str, str]:
        first = self._turn_player or next((step["by"] for step in self.steps if "by" in step), "A")
        players = [player] if player else [first] if self._turn_player else [first, other(first)]
        phases = [phase] if phase else [self._first_phase] if self._first_phase else _PHASES
        turn = {"player": self._guess("turn", players), "phase": self._guess("phase", phases)}
        if not (player and phase):
            self._assumed.append(
                ("turn", turn | {"needed": (turn["player"], turn["phase"]) != (players[0], phases[0])})
            )
        return turn

    def _move_on(self, phase: str) -> None:
        self.steps.append({"phase": phase})
        self._same_turn &= phase != "next-turn"
        self._phase, self._last, self._in_battle = "main1" if phase == "next-turn" else phase, None, False

    def _enter(self, player: str, battle: bool) -> None:
        """Gets to the phase for a play that only the turn player can make, since judges leave that unsaid."""
        if self._same_turn:
            self._turn_player = self._turn_player or player
        if self._phase is None and battle and self.steps:
            self._phase = self._guess("earlier", ["main1", None])
        if self._phase is None:
            self._phase = self._first_phase = "battle" if battle else "main1"
        elif self._phase == ("main1" if battle else "battle"):
            self._move_on("battle" if battle else "main2")

    def _player(self, play: Play, previous: str) -> str:
        """Players alternate, but only the turn player Summons and attacks, and uses the monster that did."""
        if play.by or play.subject.side:
            return str(play.by or play.subject.side)
        verb, spot = self._last or ("", None)
        if spot and verb not in LINK_VERBS and spot.card.name == play.subject.card.name and self.guesses.play > 1:
            return previous
        if play.verb not in LINK_VERBS and self._turn_player and self._same_turn:
            return self._turn_player
        holders = {spot.player for spot in self.layout.copies(play.subject) if spot.stated}
        return holders.pop() if self.guesses.play == 1 and len(holders) == 1 else other(previous)

    def _invent_opening(self, plays: Sequence[Play]) -> None:
        """A chain may answer a Summon or an attack that the judge did not mention."""
        if any(play.verb not in LINK_VERBS for play in plays):
            return
        openings: list[tuple[str, str, Mention] | None] = [None]
        player = "B"
        for index, play in enumerate(plays):
            player = play.by or play.subject.side or other(player)
            effect = self._effects(play, player, responding=index > 0)[0]
            words = needs.events(effect)
            verb = "attack" if "attack" in words else "summon" if words & {"would_summon", "summoned"} else None
            if verb and not (index and "would_summon" in words):
                named = [each for each in play.cards.get("target", ()) if each.side != player]
                involved = any("among" in spec for spec in needs.parts(effect, "target")) or "target" not in effect
                opening = (verb, other(player), named[0] if named and involved else _ANY)
                openings.insert(len(openings) if index else 0, opening)
        if chosen := self._guess("opening", openings):
            verb, player, monster = chosen
            self._opening(Play(player, verb, monster, {}, {}), player)
            key = verb if monster is _ANY else f"{verb} named"
            self._assumed.append((key, {"player": player, "name": monster.card.name, "needed": True}))

    def _opening(self, play: Play, player: str) -> None:
        card, verb = play.subject.card, str(play.verb)
        self._enter(player, battle=verb == "attack")
        if verb == "summon":
            ways = ["special"] if card.in_extra_deck or card.behaviour.get("normal_summon") is False else ["summon"]
            has_procedure = any(effect["kind"] == "procedure" for effect in card.effects)
            verb = self._guess("summon", ways + ["special"] * (has_procedure and "tribute" not in play.cards))
        on_field = verb in ("attack", "flip", "switch")
        zone = play.values.get("from") or ("monsters" if on_field else "extra" if card.in_extra_deck else "hand")
        spot = self._find(play.subject, player, [zone], moved=on_field) or self.layout.add(
            play.subject, player, zone, "set" if verb == "flip" else None
        )
        spot.mentioned = spot.played = True
        step: dict[str, Any] = {"by": player, verb: card.name}
        for key, cards in play.cards.items():
            key = "materials" if verb == "special" and key in ("tribute", "cost") else key
            spec = {"is": "monster", "of": "opponent" if key == "target" else "you"}
            step[key] = self._picks(cards, key, [spec], player, spot, attacked=verb == "attack")
        if verb == "attack":
            self._in_battle = True
            for fighter in (spot, *step.get("target", ())):
                if fighter.card.types and fighter.card.atk is None and "atk" not in fighter.details:
                    self._assumed.append(("atk unprinted", {"name": fighter.card.name, "needed": True}))
            on_a_monster = [False, True] if self.guesses.play else [True, False]
            if "target" not in step and not play.direct and self._guess("attacked", on_a_monster):
                step["target"] = [self.layout.add(_ANY, other(player), "monsters")]
                self._assumed.append(("attacked", {"player": other(player)}))
        self.steps.append(step | play.values)
        self._last = verb, spot

    def _effects(self, play: Play, player: str, responding: bool) -> list[Spec]:
        """The effects that the link could mean, the likeliest first."""
        card = play.subject.card
        number, printed = play.values.get("effect"), needs.printed(card)
        if isinstance(number, int) and 0 < number <= len(printed):
            return [printed[number - 1]]
        known = [spot for spot in self.layout.copies(play.subject) if spot.player == player]
        zones = {play.values["from"]} if "from" in play.values else {spot.zone for spot in known if not spot.played}
        said = [play.subject.details, *(spot.details for spot in known)]
        face_up = any(details.get("position") == "face-up" for details in said)
        arrived = bool(self._last and self._last[0] not in LINK_VERBS and self._last[1] in known)

        def unlikeliness(effect: Spec) -> tuple[bool, ...]:
            return (
                bool(zones) and zones.isdisjoint(zone for zone, _ in needs.homes(card, effect, not responding)),
                card.kind != "monster" and (effect["kind"] == "activation") == face_up,
                "target" in play.cards and not needs.parts(effect, "target"),
                needs.is_trigger(effect) != (play.verb == "trigger" or arrived),
                responding and effect["kind"] != "quick" and "quick_if" not in effect,
                not responding and "activated" in needs.events(effect),
            )

        effects = needs.playable(card)
        if card.kind == "monster" and "target" in play.cards:
            effects = [effect for effect in effects if needs.parts(effect, "target")] or effects
        return sorted(effects, key=unlikeliness)

    def _link(self, play: Play, player: str) -> None:
        effect = self._guess("effect", self._effects(play, player, responding=bool(self.steps)))
        slow = effect["kind"] == "ignition" or (effect["kind"] == "activation" and _is_slow_spell(play.subject.card))
        if slow and play.verb == "activate" and self._phase == "battle":
            self._enter(player, battle=False)
        spot = self._source(play, player, effect)
        verb = "trigger" if needs.is_trigger(effect) and play.verb != "chain" else play.verb or self._link_verb()
        step: dict[str, Any] = {"by": player, verb: play.subject.card.name}
        option = play.values.get("option")
        for key, cards in play.cards.items():
            key = "cost" if key == "tribute" else "choose" if key == "materials" else key
            actions = needs.parts(effect, "cost" if key == "cost" else "do", option)
            if key == "cost" and any("detach" in action for action in actions):
                step[key] = [self.layout.name(each) for each in cards]
                if spot.zone == "monsters":
                    held = spot.supplied.pop("materials", spot.details.get("materials", []))
                    spot.details["materials"] = step[key] + held[len(cards) :]
                continue
            specs = needs.parts(effect, "target", option) if key == "target" else []
            step[key] = self._picks(cards, key, specs or list(needs.selectors(actions)), player, spot)
        step |= play.values
        if window := self._window(play, effect, verb):
            step["at"] = window
            if verb == "chain" and window != next((each["at"] for each in self.steps[::-1] if "at" in each), None):
                step = {"activate" if key == "chain" else key: value for key, value in step.items()}
        self.steps.append(step)
        self._last = verb, spot

    def _link_verb(self) -> str:
        verb, spot = self._last or ("", None)
        if spot is None:
            return "activate"
        if verb in LINK_VERBS:
            return "chain"
        # A response to a Summon or an attack comes on top of the mandatory triggers that it sets off.
        answered = {"attack"} if verb == "attack" else {"summoned", "flipped"} if verb == "flip" else {"summoned"}
        triggered = any(
            needs.is_trigger(effect) and not effect.get("optional") and needs.events(effect, own=True) & answered
            for effect in spot.card.effects
        )
        return self._guess("verb", ["chain", "activate"] if triggered else ["activate", "chain"])

    def _window(self, play: Play, effect: Spec, verb: str) -> str | None:
        own = listed(effect.get("at"))
        if play.values.get("at") == DAMAGE_STEP:
            return self._guess("window", [*own, *(part for part in needs.DAMAGE_STEP_PARTS if part not in own)])
        if "at" in play.values or verb == "trigger":
            return play.values.get("at")
        last = self._last[0] if self._last else None
        if last in _SUMMONS and "would_summon" in needs.events(effect):
            negates_effects = "activated" in needs.events(effect)
            return self._guess("window", ["summon-attempt", None][: 1 + negates_effects])
        usable = [window for window in own if self._in_battle or window == "end-of-phase"]
        if not usable:
            return None
        # A card that works only in some windows is meant for one of them, unless it joins a chain that is there.
        chained = verb == "chain" and last in LINK_VERBS
        return self._guess("window", [None, *usable[::-1]] if chained else usable[::-1])

    def _source(self, play: Play, player: str, effect: Spec) -> Spot:
        card = play.subject.card
        homes = needs.homes(card, effect, all("trigger" in step for step in self.steps))
        if zone := play.values.get("from"):
            homes = [home for home in homes if home[0] == zone] or [
                (field_zone(card) if zone == "field" else zone, None)
            ]
        elif position := play.subject.details.get("position"):
            homes = [(field_zone(card), position)]
        elif "Pendulum" in card.types and (play.verb or self._link_verb()) == "activate":
            homes = list(dict.fromkeys([*homes, ("hand", None)]))
        # A card that has been activated, or has left the hand, is not there to do the same again.
        spent = effect["kind"] == "activation" or homes[0][0] == "hand"
        zones = [zone for zone, _ in homes] + ([field_zone(card)] if needs.is_trigger(effect) else [])
        spot = self._find(play.subject, player, zones, moved=not spent, unplayed=spent)
        if spot is None:
            open_homes = [home for home in homes if (player, home[0]) not in self.layout.closed] or homes
            home = self._guess("home", open_homes)
            spot = self.layout.add(play.subject, player, *home)
            spot.needed = home != open_homes[0]
        if spot.zone == "spells" and spot.position is None and effect["kind"] != "activation":
            spot.position = "face-up"
        for key, least in needs.holdings(card, effect).items() if spot.zone == "monsters" else ():
            if key not in spot.details:
                spot.supplied[key] = [UNNAMED] * least if key == "materials" else least
        spot.mentioned = spot.played = True
        return spot

    def _find(
        self, mention: Mention, player: str, zones: Sequence[str], moved: bool, unplayed: bool = False
    ) -> Spot | None:
        """The player's copy in one of the zones, or with `moved`, one that an earlier play may have taken there."""
        fitting = [
            spot
            for spot in self.layout.copies(mention)
            if (spot.player == player or spot.either_side)
            and (spot.zone in zones or (spot.mentioned and (moved or (unplayed and spot.zone == "hand"))))
            and not (unplayed and spot.played and not self._was_set(spot))
        ]
        if not fitting:
            return None
        spot = min(fitting, key=lambda spot: (spot.player != player, spot.zone not in zones))
        spot.player, spot.either_side = player, False
        return self.layout.note(spot, mention)

    def _was_set(self, spot: Spot) -> bool:
        named = [step for step in self.steps if step.get("by") == spot.player and spot.card.name in step.values()]
        return bool(named) and "set" in named[-1]


def _is_slow_spell(card: Card) -> bool:
    return card.kind == "spell" and "Quick-Play" not in card.types
