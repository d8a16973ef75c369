from contextlib import closing
from datetime import datetime, timedelta, timezone

import pytest

from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import Draft, Source
from robot_agent.store.database import Store

MONDAY = datetime(2027, 3, 1, 9, tzinfo=timezone(timedelta(hours=1)))


@pytest.fixture
def stream(tmp_path):
    with closing(Store(tmp_path / "home.db", create=True)) as store:
        yield open_stream(store)


@pytest.fixture
def at():
    """A time, counted from a Monday morning."""
    return lambda **later: MONDAY + timedelta(**later)


@pytest.fixture
def note(stream, at):
    def add(text, speaker=None, source=Source.TOLD, time=None, **fields):
        return stream.add(Draft(source=source, text=text, time=time or at(), speaker=speaker, **fields))

    return add


@pytest.fixture
def on_disk(tmp_path):
    """Every byte of the memory file and of what lies beside it."""
    return lambda: b"".join(file.read_bytes() for file in tmp_path.glob("home.db*")).lower()
