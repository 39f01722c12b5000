import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from judge.catalog import Catalog, download


@pytest.fixture
def server(monkeypatch, record):
    """Serves one card on this machine. Each request first takes a fault from `faults`."""
    body = gzip.compress(json.dumps([record("Kite", 1)]).encode())
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            local.requests.append(self.headers)
            fault = local.faults.pop(0) if local.faults else None
            if fault == "silence":
                finished.wait()
                return
            fresh = 304 if self.headers["If-None-Match"] == '"one"' else 200
            status = fault if isinstance(fault, int) else fresh
            content = b"<html>Log in to the venue's network</html>" if fault == "portal" else body
            self.send_response(status)
            self.send_header("ETag", '"one"')
            self.send_header("Location", "/moved.json")
            if fault != "no length":
                self.send_header("Content-Length", str(len(content) if status == 200 else 0))
            self.end_headers()
            if status == 200:
                self.wfile.write(content[:20] if fault == "cut" else content)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "PAUSES_SECONDS", (0, 0, 0))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as local:
        local.faults, local.requests, local.url = [], [], f"http://127.0.0.1:{local.server_port}/cards.json"
        threading.Thread(target=local.serve_forever, args=(0.01,)).start()
        yield local
        finished.set()
        local.shutdown()


def test_the_second_update_is_conditional(judge, server):
    assert "1 added" in judge("cards", "update", "--url", server.url).out
    assert "up to date" in judge("cards", "update", "--url", server.url).out
    assert [request["If-None-Match"] for request in server.requests] == [None, '"one"']
    assert Catalog().exact("Kite")


def test_an_update_restores_what_a_later_import_overwrote(judge, server, record, json_file):
    judge("cards", "update", "--url", server.url)
    judge("cards", "import", json_file(record("Kite", 1, text="Other.")))
    assert "1 updated" in judge("cards", "update", "--url", server.url).out


def test_passing_faults_are_retried(judge, server, monkeypatch):
    monkeypatch.setattr(download, "SILENCE_SECONDS", 1.0)
    server.faults = ["silence", 503, "cut", 302]
    run = judge("cards", "update", "--url", server.url)
    assert "1 added" in run.out and run.err.count("Trying again") == 3


@pytest.mark.parametrize(
    ("faults", "cause"), [([404], "404"), ([304], "304"), ([500] * 4, "failed 4 times"), (["portal"], "neither")]
)
def test_a_failed_update_changes_nothing(judge, store, home, server, faults, cause):
    before = (home / "cards.sqlite").read_bytes()
    server.faults = list(faults)
    run = judge("cards", "update", "--url", server.url)
    assert run.code == 2 and cause in run.err and len(server.requests) == len(faults)
    assert (home / "cards.sqlite").read_bytes() == before


@pytest.mark.parametrize("faults", [[], ["no length"]])
def test_a_download_past_the_limit_is_refused(judge, server, monkeypatch, faults):
    monkeypatch.setattr(download, "MAX_DOWNLOAD_BYTES", 50)
    server.faults = faults
    assert "larger than the limit" in judge("cards", "update", "--url", server.url).err


def test_a_password_in_the_address_is_not_kept(judge, server):
    run = judge("cards", "update", "--url", server.url.replace("//", "//me:secret@"))
    assert run.code == 0 and "secret" not in run.out + judge("cards", "status", "--json").out


def test_a_path_is_not_an_address(judge):
    assert "judge cards import" in judge("cards", "update", "--url", "cards.json").err


@pytest.mark.parametrize(("answer", "requests"), [(True, 1), (False, 0)])
def test_a_terminal_is_offered_the_download(server, monkeypatch, capsys, answer, requests):
    from judge.cli import cards, names

    update = cards.update
    monkeypatch.setattr(cards, "update", lambda: update(server.url))
    monkeypatch.setattr(names, "_on_a_terminal", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda *_, **__: answer)
    fuller = names.offer_store(Catalog())
    assert len(server.requests) == requests
    assert bool(fuller and fuller.exact("Kite")) == answer
