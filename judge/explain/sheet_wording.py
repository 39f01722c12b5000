"""The wording of printouts, where it differs from the judge's walkthrough."""

from __future__ import annotations

from typing import Any

from judge import knowledge
from judge.engine.events import Reason
from judge.explain.wording import Wording, sentence

_FILE_SYNTAX = "`"


def sheet_words(group: str) -> Any:
    return knowledge.load("messages")["sheet"][group]


class SheetWording(Wording):
    def words(self, group: str, key: str, /, **facts: Any) -> str:
        return self.fill(sheet_words(group)[key], facts)

    def clause(self, reason: Reason) -> str:
        """Players have no dispute file and no program, so their copy speaks of neither."""
        if not self.for_players:
            return super().clause(reason)
        if reason.case in sheet_words("reasons"):
            return self.words("reasons", reason.case, **reason.facts)
        rule, case = reason.case.split("/")
        parts = knowledge.load("messages")["reasons"][rule][case].split(". ")
        kept = [part for index, part in enumerate(parts) if not index or _FILE_SYNTAX not in part]
        template = ". ".join(kept) + ("" if kept[-1] == parts[-1] else ".")
        for written, spoken in sheet_words("spoken").items():
            template = template.replace(written, spoken)
        return self.fill(template.replace(_FILE_SYNTAX, ""), reason.facts)

    def player_sentence(self, group: str, key: str, /, **facts: Any) -> str:
        """Leaves a name that opens the sentence as its owner writes it."""
        text = self.words(group, key, **facts)
        return text if sheet_words(group)[key].startswith("{player}") else sentence(text)
