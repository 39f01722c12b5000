"""Fetches the card database into the store, when it has changed."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path

import httpx

from judge.catalog.card_files import Progress
from judge.catalog.importing import Draft, Imported, timestamp
from judge.catalog.store import Source
from judge.errors import InputError

MAX_DOWNLOAD_BYTES = 500_000_000
SILENCE_SECONDS = 20.0
ATTEMPT_SECONDS = 3600.0
PAUSES_SECONDS = (1.0, 2.0, 4.0)
_WORTH_RETRYING = (408, 429, 500, 502, 503, 504)
_ADVICE = "The card store was not changed. A copy fetched elsewhere can be read with `judge cards import FILE`."


class _PassingFault(Exception):
    """A failure that another attempt may not meet."""


def update(
    draft: Draft, url: str, fetching: Progress, importing: Progress, retrying: Callable[[str], None]
) -> Imported | None:
    """Downloads and merges the cards. None means that the server has nothing newer."""
    address = _address(url)
    # A password in the address is sent, but neither shown nor stored.
    name = str(address.copy_with(username=None, password=None))
    previous = next((source for source in draft.sources if source.name == name), None)
    target = draft.folder / "download"
    try:
        response = _fetch_patiently(address, _conditions(previous), target, fetching, retrying)
    except InputError as error:
        raise InputError(f"{error.cause} {_ADVICE}", name) from None
    now = timestamp()
    if previous and response.status_code == httpx.codes.NOT_MODIFIED:
        draft.note(previous._replace(dated=now))
        return None
    imported, has_limits = draft.merge(target, name, importing)
    validators = response.headers.get("ETag"), response.headers.get("Last-Modified")
    draft.note(Source(name, imported.outcomes.total(), has_limits, now, now, *validators))
    return imported


def _address(url: str) -> httpx.URL:
    try:
        address = httpx.URL(url.strip())
        if address.scheme in ("http", "https") and address.host:
            return address
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise InputError(f'"{url}" is not an http:// or https:// address. For a file, use `judge cards import FILE`.')


def _conditions(previous: Source | None) -> dict[str, str]:
    if previous is None:
        return {}
    conditions = {"If-None-Match": previous.etag, "If-Modified-Since": previous.last_modified}
    return {header: value for header, value in conditions.items() if value and value.isascii()}


def _fetch_patiently(
    address: httpx.URL, conditions: dict[str, str], target: Path, progress: Progress, retrying: Callable[[str], None]
) -> httpx.Response:
    pauses = list(PAUSES_SECONDS)
    while True:
        try:
            return _fetch(address, conditions, target, progress)
        except _PassingFault as fault:
            if not pauses:
                raise InputError(f"the download failed {len(PAUSES_SECONDS) + 1} times: {fault}.") from None
            retrying(f"The download failed ({fault}). Trying again in {pauses[0]:g} s.")
            time.sleep(pauses.pop(0))


def _fetch(address: httpx.URL, conditions: dict[str, str], target: Path, progress: Progress) -> httpx.Response:
    headers = {"Accept-Encoding": "gzip", "User-Agent": "ygo-judge", **conditions}
    try:
        with httpx.stream("GET", address, headers=headers, timeout=SILENCE_SECONDS, follow_redirects=True) as response:
            answer = f"the server answered {response.status_code} {response.reason_phrase}".strip()
            if response.status_code in _WORTH_RETRYING:
                raise _PassingFault(answer)
            if response.status_code == httpx.codes.OK:
                _save(response, target, progress)
            elif not (conditions and response.status_code == httpx.codes.NOT_MODIFIED):
                raise InputError(f"{answer}.")
            return response
    except httpx.TimeoutException:
        raise _PassingFault(f"no answer for {SILENCE_SECONDS:g} s") from None
    except httpx.TransportError as error:
        raise _PassingFault(str(error).rstrip(".") or "the connection broke") from None
    # ImportError and ValueError come from a proxy setting that httpx cannot use.
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, ValueError) as error:
        raise InputError(f"the download failed: {str(error).rstrip('.')}.") from None


def _save(response: httpx.Response, target: Path, progress: Progress) -> None:
    """Saves the bytes as sent. The importer undoes gzip, under its own limit on size."""
    length = response.headers.get("Content-Length", "")
    total = int(length) if length.isdecimal() else None
    too_large = InputError(f"the download is larger than the limit of {MAX_DOWNLOAD_BYTES // 1_000_000} MB.")
    if total and total > MAX_DOWNLOAD_BYTES:
        raise too_large
    deadline = time.monotonic() + ATTEMPT_SECONDS
    with target.open("wb") as file:
        for chunk in response.iter_raw():
            if file.tell() + len(chunk) > MAX_DOWNLOAD_BYTES:
                raise too_large
            if time.monotonic() > deadline:
                raise InputError(f"the download did not finish in {ATTEMPT_SECONDS / 60:g} minutes.")
            file.write(chunk)
            progress(file.tell(), total)
