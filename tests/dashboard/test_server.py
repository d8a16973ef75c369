import shutil
import socket
import sqlite3
import time
from contextlib import closing

import httpx
import pytest

READS = ("state", "today", "memories", "memories?query=Lisbon+brother", "people?name=Ada", "people?name=Ben")


def get(link, **options):
    return httpx.get(link, trust_env=False, timeout=60, **options)


def everything(link):
    """All that the routes give, once the memory has been rebuilt up to the night's reflection."""
    while not get(f"{link}api/memories?kind=reflection").json()["memories"]:
        time.sleep(0.2)
    by_number = [f"{route}?id={number}" for route in ("tree", "why") for number in range(1, 25)]
    with httpx.Client(trust_env=False, timeout=60) as client:
        return " ".join(client.get(f"{link}api/{route}").text for route in (*READS, "export?name=Ada", *by_number))


@pytest.mark.parametrize("with_memory", [False, True])
@pytest.mark.slow
def test_confidences_stay_hidden_unless_they_are_turned_on(serve, played, with_memory):
    options = ["--trace", played / "day.jsonl", *(["--memory", played / "day.db"] if with_memory else [])]
    hidden, shown = everything(serve(*options)), everything(serve(*options, "--show-confidences"))
    assert "bike pump" in hidden
    for word in ("Lisbon", "thousand"):
        assert word in shown
        assert word not in hidden


@pytest.mark.parametrize("source", ["trace", "memory", "memory with no spans"])
def test_a_change_of_plan_is_shown_with_its_cause_and_with_its_time_if_that_was_kept(serve, played, tmp_path, source):
    memory = shutil.copy(played / "day.db", tmp_path)
    if source == "memory with no spans":
        with closing(sqlite3.connect(memory)) as file, file:
            assert file.execute("DELETE FROM items WHERE type = 'plan span'").rowcount
    link = serve("--trace", played / "day.jsonl", *([] if source == "trace" else ["--memory", memory]))
    while not get(f"{link}api/memories?kind=reflection").json()["memories"]:
        time.sleep(0.2)
    outline, *rest = get(f"{link}api/today").json()["plan"]
    (change,) = [each for each in rest if each["because"] and each["because"][0]["text"].startswith("A new goal")]
    assert (outline["start"], outline["change"], change["change"]) == (None, False, True)
    timing = (None, 0) if source == "memory with no spans" else ("2027-04-12T18:00:00", 15)
    assert (change["start"], change["minutes"]) == timing


def test_foreign_and_oversized_requests_are_refused(serve, played, tmp_path):
    link = serve("--memory", shutil.copy(played / "day.db", tmp_path))
    assert link.startswith("http://127.0.0.1:")
    assert "default-src 'self'" in get(link).headers["Content-Security-Policy"]
    for headers in (
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        assert get(f"{link}api/state", headers=headers).status_code == 403

    def post(route, **options):
        return httpx.post(f"{link}api/{route}", trust_env=False, **options).status_code

    assert get(f"{link}api/memories?query={'a' * 20_000}").status_code == 400
    as_json = {"Content-Type": "application/json"}
    assert post("forget", json={"name": "A" * 20_000}) == 413
    assert post("forget", content=iter([b" " * 20_000]), headers=as_json) == 413
    assert post("forget", content='{"name": "Ada"}') == 415
    assert post("forget", content="{", headers=as_json) == post("forget", json={"name": '"'}) == 400
    assert post("commit", json={"to": "Ada", "what": "tea", "due": "2001-01-01T10:00"}) == 400
    assert post("say", json={"name": "Ada", "text": "Hello"}) == post("steer", json={"paused": True}) == 400
    assert get(f"{link}api/memories?id=1e99").status_code == get(f"{link}api/today?at=0001-01-01").status_code == 400
    assert "bike pump" in get(f"{link}api/people?name=Ada").text


def test_a_memory_file_is_shown_whatever_its_dates_unless_the_past_is_asked_for(serve, played):
    link = serve("--memory", played / "day.db")
    assert get(f"{link}api/memories").json()["memories"]
    assert get(f"{link}api/memories?at=2027-04-12T15:00").json()["memories"] == []


def test_beyond_loopback_a_token_is_needed(serve, played):
    link = serve("--trace", played / "day.jsonl", "--host", "0.0.0.0").replace(socket.gethostname(), "127.0.0.1")
    page, token = link.split("?token=")
    assert get(page).status_code == get(f"{page}api/state").status_code == get(f"{link}x").status_code == 401
    assert get(f"{page}api/state", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert get(link, follow_redirects=True).status_code == 200
    assert get(link, headers={"Host": "elsewhere.example"}).status_code == 403


def test_a_trace_is_followed_as_it_grows_however_it_was_saved(serve, played, tmp_path):
    lines = [line for line in (played / "day.jsonl").read_text().splitlines() if '"event": "house"' not in line]
    saved = "\r\n".join(lines).encode("utf-16")
    (tmp_path / "day.jsonl").write_bytes(saved[:5001])
    link = serve("--trace", tmp_path / "day.jsonl")
    assert "fallen" not in get(f"{link}api/state").text
    with (tmp_path / "day.jsonl").open("ab") as file:
        file.write(saved[5001:])
    assert any("fallen" in get(f"{link}api/state").text or time.sleep(0.2) for _ in range(100))
    assert "kitchen" in get(f"{link}api/floor").json()["rooms"]


def test_bad_input_is_named(cli, played):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, problem in (
            (["--trace", played / "day.yaml"], "line 1: not a trace event"),
            (["--trace", played / "missing"], "cannot be read"),
            (["--memory", played / "missing"], "no such memory file"),
            (["--memory", played / "day.db", "--port", taken.getsockname()[1]], "cannot listen"),
        ):
            shown = cli("dashboard", *arguments)
            assert (shown.returncode, problem in shown.stderr) == (2, True), shown.stderr
