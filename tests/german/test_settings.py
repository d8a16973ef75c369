"""Choosing German, and what that does to a voice and a memory file."""

import gzip
import json
import logging
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path

import pytest

from robot_agent.commitments.commitment import Commitment
from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.library import MemoryFile
from robot_agent.locales.streams import language_of, open_stream
from robot_agent.locales.voices import open_voice
from robot_agent.memory import retrieval, vectors
from robot_agent.memory.audience import HOUSEHOLD, INWARD
from robot_agent.memory.record import Source
from robot_agent.models.embedder import ENGLISH, MULTILINGUAL
from robot_agent.profile import Profile, load_profile
from robot_agent.speech.settings import SpeechSettings
from robot_agent.store.database import Store
from robot_agent.store.items import Items

RELEASED = Path(__file__).parents[1] / "store/released/open-commitments.db.gz"


def test_a_locale_gives_the_defaults_and_leaves_what_was_set(tmp_path):
    (tmp_path / "de.yaml").write_text("Locale: DE\naddress: {Greta: Sie}\nspeech: {voice: de_DE-kerstin-low}")
    own = load_profile(str(tmp_path / "de.yaml"))
    assert (own.hearing.language, own.speech.voice, own.address) == ("de", "de_DE-kerstin-low", {"Greta": "formal"})
    german = load_profile("default", "de")
    assert (german.speech.voice[:5], "Hausroboter" in german.persona.about) == ("de_DE", True)
    assert german.in_locale("en").model_dump() == load_profile().model_dump()
    with pytest.raises(InputError, match="unknown language 'fr'; use one of: de, en"):
        german.in_locale("fr")


def test_german_is_never_read_by_an_english_voice():
    with pytest.raises(ModelUnavailableError, match="speaks 'en', and the robot 'de'"):
        open_voice(SpeechSettings(language="de"))
    assert Profile(locale="de").speech.language == "de"


def test_a_german_voice_that_cannot_be_had_is_a_clear_error(cli, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path)}
    result = cli("say", "Guten Tag.", "--language", "de", "--out", tmp_path / "tag.wav", env=offline)
    assert (result.returncode, "de_DE-thorsten-medium" in result.stderr) == (2, True)
    assert not (tmp_path / "tag.wav").exists()


def contents(store):
    stream = open_stream(store)
    return stream.latest(INWARD, list(Source), 1000), list(Items(store, Commitment))


def test_changing_the_language_embeds_again_and_loses_nothing(tmp_path, caplog):
    (path := tmp_path / "home.db").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    with closing(Store(path, create=False)) as store:
        before = contents(store)
        assert before[1] and any(each.owner for each in before[0])
        for code, model in (("de", MULTILINGUAL), ("en", ENGLISH)):
            caplog.clear()
            with caplog.at_level(logging.WARNING):
                stream = open_stream(store, code)
            assert f"re-embedding: 0 of {len(before[0])} done" in caplog.text
            assert (language_of(store), store.meta("embedding model")) == (code, model)
            assert vectors.are_from(store, stream.embedder)
            assert contents(store) == before


def test_other_programs_open_a_file_in_its_own_language(tmp_path):
    with closing(Store(tmp_path / "heim.db", create=True)) as store:
        open_stream(store, "de")
    with MemoryFile(tmp_path / "heim.db") as memory:
        for text in ("Die Ersatzschlüssel hängen im Flur.", "Der Kuchen ist für Sonntag.", "Ich habe Äpfel gekauft."):
            memory.add(text, speaker="Greta")
        assert "Flur" in memory.search("Wo ist der Schlüssel?")[0].text
    with closing(Store(tmp_path / "heim.db", create=False, read_only=True)) as store:
        assert language_of(store) == "de"
        hit = retrieval.search(open_stream(store), "Apfel kaufen", HOUSEHOLD, datetime.now(timezone.utc))[0]
        assert ("Äpfel" in hit.memory.text, hit.parts["words"] > 0) == (True, True)


def test_the_commands_take_a_language(cli, tmp_path):
    def lines(*arguments, stdin):
        return [json.loads(line) for line in cli(*arguments, "--json", stdin=stdin).stdout.splitlines()]

    request = "Erinnere mich übermorgen um halb drei an den Zahnarzt.\n"
    (read,) = lines("understand", "--language", "de", "--at", "2027-03-11T09:00", stdin=request)
    assert (read["act"], read["when"], read["what"]) == ("remind", "2027-03-13T14:30:00", "an den Zahnarzt")
    options = ("--memory", tmp_path / "heim.db", "--llm", "none")
    (told,) = lines("chat", "--language", "de", *options, stdin="Die Leiter steht in der Garage.\n")
    assert "merke ich mir" in told["reply"]
    for language in ((), ("--language", "de")):
        assert "Garage" in lines("ask", *language, *options, stdin="Wo steht die Leiter?\n")[0]["answer"]
    assert cli("understand", "--language", "xx").returncode == 2
