"""The log as CSV and JSON."""

from __future__ import annotations

import csv
import io
import json
import unicodedata
from collections.abc import Iterable
from typing import Any

from judge.desk.log import store
from judge.desk.log.store import Appeal, Entry

_VERSION = 1
_FORMULA_STARTS = ("=", "+", "-", "@")
_APPEAL_COLUMNS = ("appeal_time", "appeal", "appeal_words", "head_judge")


def entry_json(entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {"appeal": entry.appeal._asdict() if entry.appeal else None}


def whole_json(entry: Entry) -> dict[str, Any]:
    papers = store.papers(entry)
    return entry_json(entry) | {"dispute": papers.dispute, "result": papers.result}


def as_json(entries: Iterable[Entry]) -> str:
    return json.dumps({"version": _VERSION, "rulings": [whole_json(entry) for entry in entries]}, indent=2) + "\n"


def as_csv(entries: Iterable[Entry]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow((*Entry._fields[:-1], *_APPEAL_COLUMNS))
    writer.writerows(map(_cell, (*entry[:-1], *(entry.appeal or Appeal("", "", "", "")))) for entry in entries)
    return text.getvalue()


def _cell(value: object) -> str:
    """Spreadsheets take a leading apostrophe to mean text. Some skip spaces, or read full-width signs, first."""
    text = " | ".join(value) if isinstance(value, list) else str(value)
    text = "".join(" " if unicodedata.category(mark) == "Cc" else mark for mark in text)
    first = next((mark for mark in text if unicodedata.category(mark)[0] not in "ZC"), "")
    return "'" + text if unicodedata.normalize("NFKC", first).startswith(_FORMULA_STARTS) else text
