"""A Match's standing from the results of its Duels."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from judge.cards.ruleset import RuleSet
from judge.errors import InputError
from judge.spelling import nearest

WINS_NEEDED = 2
USUAL_DUELS = 3
MAX_DUELS = 50
_DRAW = ("draw", "drawn", "drew", "tie", "tied", "d", "t")
_WIN = ("win", "won", "wins", "w")
_LOSS = ("loss", "lost", "lose", "loses", "l")
_HOW = 'Give each Duel\'s winner in order, or "draw", as in: judge match A draw B'

Status = Literal["playing", "won", "drawn", "both lose", "undecided"]


class Standing(NamedTuple):
    status: Status
    players: tuple[str, str]
    duels: tuple[str | None, ...]
    """Each Duel's winner, or None for a draw."""
    reason: str
    winner: str | None = None
    chooser: str | None = None
    """Who chooses the next Duel's first player. None while playing means the winner of a coin toss."""

    @property
    def wins(self) -> dict[str, int]:
        return {player: self.duels.count(player) for player in self.players}

    @property
    def next_duel(self) -> int | None:
        return len(self.duels) + 1 if self.status == "playing" else None


def match_standing(results: Sequence[str], rules: RuleSet, *, time_called: bool = False) -> Standing:
    """`results` are the finished Duels as typed: a winner's name or letter, `draw`, or A's `win` and `loss`."""
    players, duels = _read_results(results)
    for played in range(len(duels)):
        if _standing(players, duels[:played], rules).status in ("won", "drawn"):
            raise InputError(f"The Match was over after Duel {played}, but {len(duels)} results were given.")
    standing = _standing(players, duels, rules)
    if not time_called or standing.status != "playing":
        return standing
    if rules.switches["match_at_time"] == "both lose":
        reason = "Time ended before anyone won two Duels. An unfinished Duel does not count, whatever the LP."
        return Standing("both lose", players, duels, f"{reason} (TCG tournament policy 2.5; top cuts are untimed.)")
    reason = "This rule set has no time policy. Follow the event's own, or add --rules tcg if it uses today's TCG one."
    return Standing("undecided", players, duels, reason)


def _standing(players: tuple[str, str], duels: tuple[str | None, ...], rules: RuleSet) -> Standing:
    trailer, leader = sorted(players, key=duels.count)
    if duels.count(leader) >= WINS_NEEDED:
        return Standing("won", players, duels, "Two Duel wins take the Match.", winner=leader)
    if len(duels) < USUAL_DUELS:
        return _next_duel(players, duels)
    if "match_length" in rules.unsure:
        decided = [winner for winner in duels[:USUAL_DUELS] if winner]
        after_three = f"{decided[0]} wins" if len(decided) == 1 else "the Match is drawn"
        reason = (
            "Nobody has two wins, and the sources do not settle whether this rule set stops at three Duels. "
            f"If it does, {after_three}; if not, play goes on to two wins. Ask the Head Judge."
        )
        return Standing("undecided", players, duels, reason)
    if rules.switches["match_length"] == "two wins":
        return _next_duel(players, duels, "No Match is drawn: play goes on until someone has two wins. ")
    if duels.count(leader) > duels.count(trailer):
        return Standing("won", players, duels, "One win and two draws take a Match of three Duels.", winner=leader)
    return Standing("drawn", players, duels, "The players are level after the Match's three Duels.")


def _next_duel(players: tuple[str, str], duels: tuple[str | None, ...], opening: str = "") -> Standing:
    chooser = None
    if not duels:
        reason = "Toss a coin: its winner chooses who goes first in Duel 1."
    elif duels[-1] is None:
        reason = f"Duel {len(duels)} was drawn, so toss a coin again: its winner chooses who goes first."
    else:
        chooser = players[1 - players.index(duels[-1])]
        reason = f"{chooser} lost Duel {len(duels)}, and so chooses who goes first."
    return Standing("playing", players, duels, opening + reason, chooser=chooser)


def _read_results(results: Sequence[str]) -> tuple[tuple[str, str], tuple[str | None, ...]]:
    words = [word for result in results for word in _words(result)]
    if len(words) > MAX_DUELS:
        raise InputError(f"That is more than the limit of {MAX_DUELS} Duels.")
    winners = [word for word in words if word.casefold() not in _DRAW]
    _refuse_name_or_draw(words, winners)
    from_one_side = [word.casefold() in _WIN + _LOSS for word in winners]
    if any(from_one_side) and not all(from_one_side):
        raise InputError(f'Winners\' names cannot be mixed with "win" and "loss". {_HOW}')
    if all(from_one_side):
        players = ("A", "B")
        by_word = dict.fromkeys(_WIN, "A") | dict.fromkeys(_LOSS, "B")
    else:
        players = _players(winners)
        by_word = {player.casefold(): player for player in players}
    return players, tuple(by_word.get(word.casefold()) for word in words)


def _refuse_name_or_draw(words: list[str], winners: list[str]) -> None:
    """Drew is a name too, and beside another initial so are D and T."""
    names = [word for word in winners if word.casefold() not in ("a", "b", *_WIN, *_LOSS)]
    by_initials = any(len(name) == 1 for name in names)
    for word in words:
        if (word.casefold() == "drew" and (names or not winners)) or (word.casefold() in ("d", "t") and by_initials):
            raise InputError(f'"{word}" could be a player or a draw. Write "draw", or call the players A and B.')


def _words(result: str) -> list[str]:
    """Splits `A,B`, `W-L-D`, `WLD` and `A B`, but not `Mary Ann` or `Ada`."""
    words = []
    for part in filter(None, map(str.strip, re.split("[,;]", result))):
        pieces = re.split(r"[\s/-]+", part)
        if re.fullmatch("[WLD]+|[wld]+|[AB]+|[ab]+", part):
            words += list(part)
        elif all(piece.casefold() in ("a", "b", *_DRAW, *_WIN, *_LOSS) for piece in pieces):
            words += pieces
        else:
            words.append(part)
    return words


def _players(winners: Sequence[str]) -> tuple[str, str]:
    spellings: dict[str, str] = {}
    for name in winners:
        if not any(letter.isalpha() for letter in name):
            raise InputError(f'"{name}" does not say who won a Duel. {_HOW}')
        if name.casefold() == "time":
            raise InputError("Say that time has been called with --time.")
        if word := nearest(name, ("draw", "tie", "win", "loss"), cutoff=0.75):
            raise InputError(f'Did you mean "{word}" by "{name}"? If that is a player, call the players A and B.')
        spellings.setdefault(name.casefold(), name.upper() if len(name) == 1 else name)
    names = list(spellings.values())
    if len(names) > 2:
        raise InputError(f"A Match has two players, but the results name {', '.join(names)}. {_HOW}")
    if set(names) <= {"A", "B"}:
        return "A", "B"
    if len(names) == 1:
        return names[0], f"{names[0]}'s opponent"
    shorter, longer = sorted(spellings, key=len)
    numbered = shorter[:-1] == longer[:-1] and {shorter[-1], longer[-1]} in ({"1", "2"}, {"a", "b"})
    if not numbered and (longer.startswith(shorter) or nearest(shorter, [longer], cutoff=0.75)):
        raise InputError(f'"{names[0]}" and "{names[1]}" may be one player. Spell them alike, or use A and B.')
    return names[0], names[1]
