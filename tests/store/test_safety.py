import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timezone
from itertools import count
from pathlib import Path

import pytest

from robot_agent.errors import MemoryFileError
from robot_agent.library import MemoryFile
from robot_agent.locales.en.lexicon import LEXICON
from robot_agent.memory import retrieval, vectors
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.stream import MemoryStream
from robot_agent.models.embedder import Embedder
from robot_agent.store import backups, database, schema
from robot_agent.store.database import Store

LADDER = "The ladder is in the shed."


@pytest.fixture
def file(tmp_path):
    with MemoryFile(tmp_path / "home.db") as memory:
        memory.add(LADDER)
    return tmp_path / "home.db"


def texts(path):
    with closing(Store(path, create=False, read_only=True)) as store:
        return [text for (text,) in store.query("SELECT text FROM records ORDER BY id")]


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)


@pytest.mark.slow
def test_what_was_acknowledged_survives_three_hundred_kills(tmp_path):
    command = [sys.executable, Path(__file__).with_name("killing.py"), tmp_path / "home.db", "300"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.split()[0]) >= 240


def test_the_file_and_its_journal_are_private(file):
    file.chmod(0o644)
    with MemoryFile(file) as memory:
        memory.add("More.")
        assert {each.stat().st_mode & 0o777 for each in file.parent.iterdir()} == {0o600}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.write_bytes(b"Dear diary, " * 50), "damaged, or not a memory file"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "damaged"),
        (
            lambda file: file.write_bytes(file.read_bytes()[:20480] + b"\xff" * 8192 + file.read_bytes()[28672:]),
            "damaged",
        ),
        (lambda file: run_sql(file, "PRAGMA user_version = 999"), "newer version"),
        (lambda file: run_sql(file, "PRAGMA application_id = 7"), "another program's"),
        (lambda file: file.chmod(0o400), "read-only"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(file, spoil, message):
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(MemoryFileError, match=f"home.db: .*{message}"):
        MemoryFile(file)
    assert file.read_bytes() == before


def test_a_locked_file_can_be_read_and_backed_up_but_not_written(file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_S", 0.05)
    with closing(Store(file, create=False)) as robot, robot.transaction():
        robot.query("UPDATE records SET text = 'Not committed.'")
        backups.back_up(file, file.with_name("copy.db"))
        assert texts(file) == texts(file.with_name("copy.db")) == [LADDER]
        with MemoryFile(file) as memory, pytest.raises(MemoryFileError, match="locked by another program"):
            memory.add("More.")


def test_a_full_disk_loses_nothing_and_writing_resumes(file):
    with MemoryFile(file) as memory:
        store = memory._stream.store
        store.query("PRAGMA max_page_count = 1")
        with pytest.raises(MemoryFileError, match="disk is full"):
            memory.add("é" * 4000)
        store.query("PRAGMA max_page_count = 100000")
        memory.add("More.")
        assert len(memory.search("anything")) == 2
    assert texts(file) == [LADDER, "More."]


def test_a_restore_reaches_a_running_robot_and_keeps_what_it_replaced(cli, file):
    copy = file.with_name("copy.db")
    with MemoryFile(file) as robot:
        assert [cli("memory", "backup", copy, "--memory", file).returncode for _ in range(2)] == [0, 2]
        later = robot.add("The ladder is broken.")
        assert len(robot.search("ladder")) == 2
        assert cli("memory", "restore", copy, "--memory", file).returncode == 0
        assert [found.text for found in robot.search("ladder")] == [LADDER]
        assert robot.add("More.") > later
    assert len(texts(file.with_name("home.db.before-restore-1"))) == 2


def test_a_damaged_backup_replaces_nothing(file):
    file.with_name("copy.db").write_bytes(file.read_bytes()[:9000])
    with pytest.raises(MemoryFileError, match=r"copy\.db: damaged"):
        backups.restore(file.with_name("copy.db"), file)
    assert texts(file) == [LADDER]


def test_a_migration_backs_up_first_and_is_all_or_nothing(file, monkeypatch):
    released, step = schema.MIGRATIONS, "ALTER TABLE records ADD COLUMN mood TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "SELECT broken FROM nowhere")))
    with pytest.raises(MemoryFileError):
        MemoryFile(file)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    with closing(Store(file, create=False)) as store:
        assert store.query("SELECT text, mood FROM records") == [(LADDER, None)]
    monkeypatch.setattr(schema, "MIGRATIONS", released)
    assert texts(file.with_name("home.db.before-upgrade-1")) == [LADDER]


class MirroredEmbedder(Embedder):
    def _embed(self, text):
        return super()._embed(text)[::-1].copy()


@pytest.mark.parametrize("read_only", [False, True])
def test_another_embedding_model_never_meets_the_old_vectors(file, read_only):
    with MemoryFile(file) as memory:
        memory.add("Supper is at seven.")
    with closing(Store(file, create=False, read_only=read_only)) as store:
        stream = MemoryStream(store, MirroredEmbedder(), LEXICON)
        retrieval.search(stream, "steps", HOUSEHOLD, datetime.now(timezone.utc))
        assert stream.index.cosines(stream.embedder.embed(LADDER))[0] == pytest.approx(1, abs=0.02)
        assert vectors.are_from(store, stream.embedder) is not read_only


def names_in(folder):
    return sorted(each.name for each in folder.iterdir() if not each.name.endswith(("-wal", "-shm")))


@pytest.mark.parametrize("state", ["sound", "damaged", "missing"])
@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "rename"), (Store, "take_content_of")])
def test_a_restore_that_fails_at_any_point_leaves_the_folder_as_it_was(file, monkeypatch, state, owner, call):
    copy, real = file.with_name("copy.db"), getattr(owner, call)
    backups.back_up(file, copy)
    run_sql(file, "UPDATE records SET importance = 9")
    if state == "damaged":
        file.write_bytes(b"Dear diary, " * 50)
    elif state == "missing":
        file.unlink()
    before, content = names_in(file.parent), file.exists() and file.read_bytes()
    for failing in count():

        def fail_once(*arguments, calls=count(-failing)):  # noqa: B008
            if next(calls) == 0:
                raise MemoryFileError("the disk failed") if owner is Store else OSError(5, "Input/output error")
            return real(*arguments)

        monkeypatch.setattr(owner, call, fail_once)
        try:
            backups.restore(copy, file)
        except MemoryFileError:
            assert (names_in(file.parent), file.exists() and file.read_bytes()) == (before, content)
        else:
            break
    assert texts(file) == [LADDER]


def test_a_restore_into_a_locked_file_keeps_no_copy(file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_S", 0.05)
    backups.back_up(file, file.with_name("copy.db"))
    locked = pytest.raises(MemoryFileError, match="locked")
    with closing(Store(file, create=False)) as robot, robot.transaction(), locked:
        backups.restore(file.with_name("copy.db"), file)
    assert names_in(file.parent) == ["copy.db", "home.db"]


@pytest.mark.parametrize("is_killed", [False, True])
@pytest.mark.parametrize("call", ["back_up(memory, memory.with_name('new.db'))", "restore(copy, memory)"])
def test_a_copy_that_is_cut_short_is_not_left_among_the_backups(file, call, is_killed):
    copy = file.with_name("copy.db")
    backups.back_up(file, copy)
    program = f"""
import pathlib, resource, signal, sys
from robot_agent.store.backups import back_up, restore
memory, copy = map(pathlib.Path, sys.argv[1:])
signal.signal(signal.SIGXFSZ, signal.{"SIG_DFL" if is_killed else "SIG_IGN"})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (copy.stat().st_size // 2,) * 2)
{call}
"""
    done = subprocess.run([sys.executable, "-c", program, file, copy], capture_output=True)
    assert done.returncode == (-signal.SIGXFSZ if is_killed else 1)
    left = [name for name in names_in(file.parent) if name not in ("copy.db", "home.db")]
    assert [name.startswith(".unfinished") for name in left] == [True] * is_killed
    backups.back_up(file, file.with_name("next.db"))
    assert names_in(file.parent) == ["copy.db", "home.db", "next.db"]
    assert texts(file) == [LADDER]
