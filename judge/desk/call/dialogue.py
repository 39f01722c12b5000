"""The conversation with the judge, from the first play to the ruling."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from judge.api.quick import Reading, mentions_for
from judge.cards.card import Card
from judge.catalog import Catalog
from judge.desk import card_effects
from judge.desk.call import entries, notes, questions, stating, view
from judge.desk.call.console import Console, Stopped
from judge.desk.call.notes import Notes
from judge.desk.call.questions import Ask
from judge.desk.call.words import say
from judge.dispute import line
from judge.dispute.mention import Mention
from judge.dispute.schema import UNNAMED
from judge.errors import InputError
from judge.explain.wording import sentence
from judge.render.terminal import echo, wrap

_MOST_CANDIDATES = 8
_NEW_CARD = "(new)"
_NUMBERS = re.compile(r"\d{1,2}(?:[\s,+]+\d{1,2})*")


class _Undo(Exception):
    pass


class Call:
    def __init__(
        self, start: Notes, catalog: Catalog, console: Console, fetch_cards: Callable[[Catalog], Catalog | None]
    ) -> None:
        """`fetch_cards` offers the card database, and gives a new catalog if it was installed."""
        self.notes, self.catalog, self.console = start, catalog, console
        self._fetch_cards: Callable[[Catalog], Catalog | None] | None = fetch_cards
        self._history: list[Notes] = []
        self._read: tuple[Notes, Catalog, Reading] | None = None

    def run(self) -> Reading:
        """Raises `Stopped` if the judge leaves early; `notes` then holds all that was typed."""
        echo(wrap(say("welcome")))
        while True:
            try:
                if self._take_entry():
                    self._ask_what_matters(finishing=True)
                    return self.reading
            except _Undo:
                self._undo()
            except InputError as error:
                self._complain(error)

    @property
    def reading(self) -> Reading:
        if self._read is None or self._read[:2] != (self.notes, self.catalog):
            self._read = self.notes, self.catalog, self.notes.read(self.catalog)
            self.console.names.in_play = list(self._read[2].ruling.walkthrough.loaded.cards)
        return self._read[2]

    def _accept(self, changed: Notes) -> None:
        entries.check(changed, self.catalog)
        self.notes = changed
        notes.keep(changed)

    def _complain(self, error: InputError) -> None:
        echo(wrap(sentence(str(error))), "red")

    def _undo(self) -> None:
        if self._history:
            self.notes = self._history.pop()
        # A call that was taken up again has no history, only its plays and facts.
        elif self.notes.plays:
            self.notes = self.notes._replace(plays=self.notes.plays[:-1], asked=())
        elif self.notes.board:
            self.notes = self.notes._replace(board=self.notes.board[:-1])
        else:
            echo(say("nothing-to-undo"))
            return
        notes.keep(self.notes)
        echo(say("undone"))

    def _view(self) -> str:
        try:
            return view.so_far(self.reading) if self.notes.plays else ""
        except InputError as error:
            return wrap(str(error))

    def _line(self, prompt: str, above: str, default: str = "", cards: bool = False) -> str:
        while True:
            try:
                text = self.console.ask(prompt, "\n".join(filter(None, (self._view(), above))), default, cards)
            except EOFError:
                raise Stopped from None
            if text.lower() == "undo":
                raise _Undo
            if text.lower() in ("quit", "exit"):
                raise Stopped
            if text.lower() not in ("help", "?"):
                return text
            echo(say("help"))

    def _take_entry(self) -> bool:
        """Whether the judge asks for the ruling."""
        typing, self.notes = self.notes.typing, self.notes._replace(typing="")
        prompt = say("play-prompt", number=len(self.notes.plays) + 1)
        text = self._line(prompt, wrap(say("keys")), typing, cards=True)
        if text.lower() in ("", "done"):
            if not self.notes.plays:
                echo(say("nothing-yet"))
            return bool(self.notes.plays)
        before = self.notes
        try:
            if changed := entries.with_setting(before, text, self.catalog):
                self._accept(changed)
                echo(say("noted"))
            else:
                self._add_play(text)
        except (InputError, _Undo, Stopped) as reason:
            # The line comes back to be mended, not to be typed again.
            self.notes = before._replace(cards=self.notes.cards, typing="" if isinstance(reason, _Undo) else text)
            if isinstance(reason, _Undo):
                return False
            raise
        self._history.append(before)
        if self.notes.plays:
            self._ask_what_matters(finishing=False)
            self._say_if_illegal()
        return False

    def _add_play(self, text: str) -> None:
        text = self._with_sure_names(text, line.parse(text, mentions_for(self.notes.table, self.catalog)).mentions)
        plays = self.notes.plays
        replaces = bool(plays) and self.reading.ruling.verdict == "illegal" and self.reading.stopped_at == len(plays)
        self._accept(self.notes._replace(plays=(*(plays[:-1] if replaces else plays), text)))
        if replaces:
            echo(say("replaced"))

    def _say_if_illegal(self) -> None:
        ruling = self.reading.ruling
        if ruling.verdict == "illegal":
            echo(wrap(ruling.summary), "red")
            if advice := questions.if_meant_otherwise(self.notes, self.reading, self.catalog):
                echo(wrap(advice))
            if self.reading.stopped_at == len(self.notes.plays):
                echo(wrap(say("illegal-next")))

    def _with_sure_names(self, text: str, mentions: list[Mention]) -> str:
        """The text, after asking about each name in it that is misspelt or could be several cards."""
        done, rest = "", " ".join(text.split())
        for mention in mentions:
            name = "" if mention.via else self._sure_name(mention.typed)
            # Names are passed in their order, as one may hold or repeat another.
            place = mention.typed and re.search(rf"(?<!\w){re.escape(' '.join(mention.typed.split()))}(?!\w)", rest)
            if place:
                done, rest = done + rest[: place.start()] + (name or place[0]), rest[place.end() :]
        return done + rest

    def _sure_name(self, typed: str) -> str:
        """The judge's answer to which card is meant; empty if the name stays as it was typed."""
        match = self.catalog.find(typed)
        if not match.candidates and self._fetch_once():
            match = self.catalog.find(typed)
        if match.card or not (match.candidates or self.catalog.has_store):
            return ""
        options = (*((name, name) for name in match.candidates[:_MOST_CANDIDATES]), (say("new-card"), _NEW_CARD))
        question = say("which-card", typed=typed)
        answer = self._answer(Ask("", question, lambda kept, _: kept, options, enter="enter-retype", takes_cards=True))
        if answer != _NEW_CARD:
            return answer
        self._state(Card(typed))
        return ""

    def _fetch_once(self) -> bool:
        fetch, self._fetch_cards = self._fetch_cards, None
        if fetched := fetch and fetch(self.catalog):
            self.catalog = self.console.names.catalog = fetched
        return bool(fetched)

    def _ask_what_matters(self, finishing: bool) -> None:
        while True:
            if card := self._card_to_state():
                if not (card.origin == "unknown" and not card.kind and self._fetch_once()):
                    echo(wrap(" ".join(self.reading.ruling.walkthrough.headline)), "yellow")
                    self._state(card)
            elif ask := questions.next_question(self.notes, self.reading, finishing):
                self._put(ask)
            else:
                return

    def _answer(self, ask: Ask) -> str:
        enter = say("enter-default", default=ask.default) if ask.default else say(ask.enter)
        echo(wrap(f"{ask.text} {enter}"), "bold")
        # An option or an effect keeps the number that the card gives it.
        numbered = {
            int(value) if value.isdecimal() else number: (shown, value)
            for number, (shown, value) in enumerate(ask.options, 1)
        }
        for number, (shown, _) in numbered.items():
            echo(wrap(shown, f"  {number}. "))
        while True:
            text = self._line(say("answer-prompt"), "", cards=ask.takes_cards) or ask.default
            if not (numbered and _NUMBERS.fullmatch(text)):
                return text
            picked = [int(number) for number in re.findall(r"\d+", text)]
            if all(number in numbered for number in picked):
                return " + ".join(numbered[number][1] for number in picked)
            echo(say("bad-choice", most=max(numbered)), "red")

    def _put(self, ask: Ask) -> None:
        text = self._answer(ask)
        try:
            if text and ask.takes_cards and text.lower() not in ("direct", "directly"):
                text = self._with_sure_names(text, mentions_for(self.notes.table, self.catalog).several(text))
            changed = ask.answer(self.notes, text) if text else self.notes
            # A choice that the engine still lacks after an answer is another one, and is asked for in turn.
            settled = not (text and ask.topic.startswith("missing"))
            self._accept(changed._replace(asked=(*changed.asked, ask.topic)) if settled else changed)
        except InputError as error:
            self._complain(error)

    def _card_to_state(self) -> Card | None:
        stop = self.reading.ruling.record.stop
        if stop is None or stop.question is None or stop.question.key != "cards":
            return None
        name = getattr(stop.reason.facts.get("card"), "name", UNNAMED)
        card = self.reading.ruling.walkthrough.loaded.cards.get(name)
        return None if f"card {name}" in self.notes.asked else card

    def _state(self, card: Card) -> None:
        """Asks what a card does. An empty answer leaves the ruling undecided."""
        entry: dict[str, Any] = {"name": card.name}
        for earlier in self.notes.cards:
            if earlier["name"] == card.name and "stats" in earlier:
                entry["stats"] = earlier["stats"]
        draft = " ".join(card.text.split())
        while True:
            needs_kind = not card.kind and "stats" not in entry
            key = "card-kind" if needs_kind else "card-text"
            echo(wrap(f"{say(key, card=card.name)} {say('enter-undecided')}"), "bold")
            text = self._line(say("answer-prompt"), "", "" if needs_kind else draft)
            if not text or (not needs_kind and text == " ".join(card.text.split())):
                self._accept(self.notes._replace(asked=(*self.notes.asked, f"card {card.name}")))
                return
            try:
                if needs_kind:
                    entry["stats"] = stating.stats_from(text)
                    continue
                draft = text
                others = tuple(each for each in self.notes.cards if each["name"] != card.name)
                self._accept(self.notes._replace(cards=(*others, stating.behaviour_from(text) | entry)))
            except InputError as error:
                self._complain(error)
                continue
            for told, style in card_effects.lines(mentions_for(self.notes.table, self.catalog).one(card.name).card):
                echo(told, style)
            return
