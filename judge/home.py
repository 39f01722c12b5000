"""Where the user's files live."""

from __future__ import annotations

import os
from pathlib import Path


def data_folder() -> Path:
    """Holds the card store, the log and the settings. It may not exist yet."""
    if home := os.environ.get("JUDGE_HOME"):
        return Path(os.path.expanduser(home))
    from platformdirs import user_data_path

    return user_data_path("judge", appauthor=False)


def cache_folder() -> Path:
    """Holds only what can be made again, so it is always safe to delete."""
    if home := os.environ.get("JUDGE_HOME"):
        return Path(os.path.expanduser(home)) / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("judge", appauthor=False)


def replace_file(path: Path, content: bytes) -> None:
    """Writes the file whole, or raises OSError and leaves what was there."""
    draft = path.with_name(f".judge-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
