import mimetypes
import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from queue import Queue
from threading import Thread
from urllib.request import urlopen

import pytest

from lecture_ml.cli import main, serve

TYPES = {"a.mjs": "text/javascript", "a.js": "text/javascript", "a.wasm": "application/wasm"}


@pytest.fixture
def course(tmp_path):
    (site := tmp_path / "_build/html").mkdir(parents=True)
    for name in ("index.html", *TYPES):
        (site / name).write_text(name)
    return tmp_path


def test_it_serves_until_interrupted(course):
    command = [sys.executable, "-c", "from lecture_ml.cli import main; raise SystemExit(main())"]
    command += ["serve", course, "--port", "0", "--no-browser"]
    wake = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=wake) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert urlopen(address).read() == b"index.html"
            assert {
                name: urlopen(address + name).headers["Content-type"] for name in TYPES
            } == TYPES
        finally:
            server.send_signal(signal.SIGINT)
        assert "bundle-runtime" in server.stdout.read() and server.wait() == 0


def test_the_systems_own_types_are_not_asked(monkeypatch):
    mimetypes.init()
    for ending in (".mjs", ".js", ".wasm"):
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    assert {name: serve.Handler.guess_type(serve.Handler, name) for name in TYPES} == TYPES


def test_it_listens_on_this_machine_alone_and_opens_a_browser(course, monkeypatch):
    opened, listening = Queue(), []
    monkeypatch.setattr(serve.webbrowser, "open", opened.put)
    monkeypatch.setattr(serve.Server, "serve_forever", lambda s: listening.extend(s.server_address))
    assert main(["serve", str(course / "_build/html"), "--port", "0"]) == 0
    assert listening[0] == "127.0.0.1"
    assert opened.get(timeout=30) == f"http://127.0.0.1:{listening[1]}/"


def test_a_busy_port(course, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["serve", str(course), "--port", str(busy.getsockname()[1])]) == 2
    assert "is in use" in capsys.readouterr().err


def test_a_missing_site(tmp_path, capsys):
    assert main(["serve", str(tmp_path)]) == 2
    assert "no site" in capsys.readouterr().err
    (tmp_path / "_config.yml").touch()
    assert main(["serve", str(tmp_path)]) == 2
    assert "jupyter-book build" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("client", "headers", "sees_notes"),
    [
        ("127.0.0.1", {}, True),
        ("127.0.0.2", {}, False),  # another computer, as far as the server can tell
        ("127.0.0.1", {"Host": "course.example"}, False),
        ("127.0.0.1", {"X-Forwarded-For": "192.0.2.1"}, False),
    ],
)
def test_only_this_computer_gets_the_speakers_notes(course, client, headers, sees_notes):
    for folder, text in (("html", "slides"), ("presenter", "slides and notes")):
        (course / "_build" / folder / "slides").mkdir(parents=True)
        (course / "_build" / folder / "slides/a.html").write_text(text)
    with serve._server(serve.built_site(course), "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def fetch(path):
            connection = HTTPConnection(*server.server_address, source_address=(client, 0))
            connection.request("GET", path, headers=headers)
            return connection.getresponse().read()

        try:
            assert (b"notes" in fetch("/slides/a.html?receiver")) == sees_notes
            assert b"notes" not in fetch("/../presenter/slides/a.html")
        finally:
            server.shutdown()
