"""Which era of Magic was in force on a date."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from judge.desk.magic import Era, eras
from judge.errors import InputError

_DAY_FORMATS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y %B %d", "%Y %b %d")
_MONTH_FORMATS = ("%Y %m", "%m %Y", "%B %Y", "%b %Y", "%Y %B", "%Y %b")
_YEAR_LAST_FORMATS = ("%d %m %Y", "%m %d %Y")
_LONGEST_DATE = 40
_MONTH_NAME = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE_SHAPE = re.compile(rf"(?:(?:\d+|{_MONTH_NAME}) )*\d{{4,}}(?: (?:\d+|{_MONTH_NAME}))*")

Month = tuple[int, int]


class InForce(NamedTuple):
    """More than one era means that the rules changed within the date as it was given."""

    date: str
    eras: tuple[Era, ...]
    note: str | None


def looks_like_date(text: str) -> bool:
    return bool(len(text) <= _LONGEST_DATE and _DATE_SHAPE.fullmatch(_plain(text)))


def in_force(date: str) -> InForce:
    readings = {_eras_between(*span) for span in _spans(date)}
    if len(readings) > 1:
        raise InputError(
            f'"{date}" could be day first or month first, and the era depends on it. Write it as YYYY-MM-DD.'
        )
    found, note = readings.pop()
    return InForce(date, found, note)


def began(era: Era) -> str:
    return datetime.strptime(era.began, "%Y-%m").strftime("%B %Y") if "-" in era.began else era.began


def _eras_between(first: Month, last: Month) -> tuple[tuple[Era, ...], str | None]:
    known = list(eras().values())
    # An era may have started at any time in the year or month that the source gives.
    starts = [_spans(era.began)[0] for era in known]
    ends = [*(latest for _, latest in starts[1:]), last]
    found = tuple(era for era, start, end in zip(known, starts, ends, strict=True) if start[0] <= last and first <= end)
    if not found:
        return found, f"Magic did not exist yet. {known[0].title} came out in {began(known[0])}."
    if len(found) > 1:
        return found, f"{found[-1].title} took over in {began(found[-1])}. The exact day is not recorded here."
    if first <= starts[0][1]:
        return found, f"{known[0].title} came out during {began(known[0])}. The exact day is not recorded here."
    return found, None


def _plain(text: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.casefold()))
    return " ".join("sep" if word == "sept" else word for word in words if word != "of")


def _spans(text: str) -> list[tuple[Month, Month]]:
    """The first and last month of each way to read the date."""
    plain = _plain(text)
    if re.fullmatch(r"\d{4}", plain):
        return [((int(plain), 1), (int(plain), 12))]
    spans = []
    for form in (*_DAY_FORMATS, *_MONTH_FORMATS, *_YEAR_LAST_FORMATS):
        with suppress(ValueError):
            read = datetime.strptime(plain, form)
            spans.append(((read.year, read.month), (read.year, read.month)))
    if not spans:
        raise InputError(f'"{text}" is not a date. Write it as 2005, 2005-03, 2005-03-26 or "26 March 2005".')
    return spans
