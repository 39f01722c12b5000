"""Writes a dispute that was typed to a file, and never over another."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from judge.errors import InputError
from judge.render.terminal import echo, wrap

if TYPE_CHECKING:
    from judge.api.ruling import Ruling
    from judge.catalog import Catalog


def save_dispute(ruling: Ruling, path: Path, catalog: Catalog) -> None:
    from judge.dispute.save import to_yaml

    told = ruling.walkthrough
    dispute = told.dispute
    # The file must rule the same on a machine that lacks this judge's own cards.
    stated = {entry["name"] for entry in dispute.cards}
    own = [dict(entry) for name in told.loaded.cards if name not in stated and (entry := catalog.personal_entry(name))]
    assumed = [told.wording.say("placed", key, **facts) for key, facts in told.loaded.assumed]
    notes = " ".join(["Assumed, not stated:", *assumed]) if assumed else ""
    text = to_yaml(dispute.model_copy(update={"cards": dispute.cards + own, "notes": notes}))
    # Even the default rule set is written, or an event's own would take its place.
    content = (text if "\nrules: " in f"\n{text}" else f"rules: {dispute.rules}\n{text}").encode()
    try:
        path = path.expanduser()
        if not (path.is_file() and path.read_bytes() == content):
            _write_new(path, content)
    except FileExistsError:
        raise InputError("already exists, and is left as it is. Save under another name.", str(path)) from None
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"cannot be written: {getattr(error, 'strerror', error)}.", str(path)) from None
    echo(wrap(f"Saved to {path}. `judge walk` rules on it again."), error=True)


def _write_new(path: Path, content: bytes) -> None:
    path.touch(exist_ok=False)
    try:
        path.write_bytes(content)
    except OSError:
        path.unlink()  # Half a dispute could be ruled on as if it were whole.
        raise
