"""What a judge sets once for an event."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from judge.errors import InputError
from judge.home import data_folder, replace_file

_VERSION = 1


class Settings(NamedTuple):
    """An empty value is not set."""

    event: str = ""
    judge: str = ""
    round: str = ""
    rules: str = ""
    paper: str = ""


def _path() -> Path:
    return data_folder() / "event.json"


def load() -> Settings:
    try:
        stored = json.loads(_path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except OSError as error:
        cause = f"the settings cannot be read: {error.strerror}. Set JUDGE_HOME to a folder that you can use."
        raise InputError(cause, str(_path())) from None
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or not all(isinstance(stored.get(key, ""), str) for key in Settings._fields):
        raise InputError("the event's settings are damaged. Start them again with `judge event --clear`.", str(_path()))
    if stored.get("version", _VERSION) != _VERSION:
        raise InputError("a newer judge wrote these settings. Upgrade, or run `judge event --clear`.", str(_path()))
    return Settings(*(stored.get(key, "") for key in Settings._fields))


def save(settings: Settings) -> None:
    path = _path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, (json.dumps({"version": _VERSION, **settings._asdict()}, indent=2) + "\n").encode())
    except OSError as error:
        cause = f"the settings cannot be saved: {error.strerror}. Set JUDGE_HOME to a folder that you can write to."
        raise InputError(cause, str(path)) from None
