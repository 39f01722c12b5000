"""The event's rulings, kept in SQLite. This module stays light, because every ruling asks whether there is a log."""

from __future__ import annotations

from pathlib import Path

from judge.home import data_folder


def log_path() -> Path:
    return data_folder() / "log.sqlite"
