import json
import random

from robot_agent.memory import forgetting, retrieval
from robot_agent.memory.audience import INWARD
from robot_agent.memory.record import Source
from robot_agent.memory.settings import MemorySettings


def test_a_memory_goes_with_all_that_came_of_it_and_leaves_no_byte(stream, note, on_disk, at):
    chance = random.Random(1)
    with stream.store.transaction():
        for number in range(150):
            note(f"Parcel {number} came " + "very " * chance.randrange(60) + "late.", "Omar")
            if number == 70:
                told = note("The biopsy at Quenby clinic is on Friday.", "Ines")
    insight = note("Ines is anxious about Quenby.", source=Source.INFERRED, evidence=(told.id,))
    note("Shall I ring Quenby for you?", source=Source.DID, shown=(insight.id,))
    assert retrieval.search(stream, "Quenby", INWARD, at(days=1))[0].memory.id in range(told.id, 200)
    assert stream.forget([told.id]) == 3
    assert not any(word in on_disk() for word in (b"quenb", b"biops", b"anxious"))
    assert len(retrieval.search(stream, "Quenby", INWARD, at(days=1), k=500)) == 150


def test_a_person_goes_and_someone_with_a_like_name_stays(stream, note, on_disk):
    note("I keep bees.", "Annika")
    note("Annika rang.", "Omar")
    kept = [note("Anni won the race.", "Omar", witnesses=("Omar", "Annika")).id]
    stream.forget(forgetting.about_person(stream, "annika", INWARD), person="annika")
    assert [each.id for each in stream.get_many(range(9))] == kept
    assert b"annika" not in on_disk()


def test_the_commands_forget_a_topic_or_a_span_while_the_file_is_open(cli, stream, note, on_disk, at):
    note("The divorce papers came.", "Ines")
    note("We had soup.", "Omar", time=at(days=3, hours=3))
    note("The cat has fleas.", "Omar", time=at(days=6))

    def forget(*options):
        done = cli("memory", "forget", *options, "--memory", stream.store.path, "--json", env={"TZ": "UTC"})
        return json.loads(done.stdout) if done.returncode == 0 else done.stderr

    assert forget("--topic", "divorce", "--dry-run") == {"forgotten": 0, "ids": [1]}
    assert forget("--topic", "divorce") == {"forgotten": 1, "ids": [1]}
    assert forget("--from", "2027-03-04", "--to", "2027-03-04")["ids"] == [2]
    assert "no memory has the id 9" in forget("3", "9")
    assert "give ids" in forget()
    assert [hit.memory.id for hit in retrieval.search(stream, "soup", INWARD, at(days=9))] == [3]
    assert b"divorc" not in on_disk()


def test_routine_sightings_expire_and_words_and_evidence_do_not(stream, note, at):
    def sighting(day):
        return note("Omar is in the hall.", source=Source.SEEN, subject="Omar", time=at(days=day), importance=1)

    routine, cited, said = sighting(0), sighting(1), note("Morning.", "Omar", importance=1)
    note("Omar rises early.", source=Source.INFERRED, evidence=(cited.id,))
    settings = MemorySettings(routine_days=3)
    assert stream.expire(at(days=9000), settings) == 0, "a clock that leaps ahead ages nothing"
    for day in (7, 8, 9):
        sighting(day)
    assert stream.expire(at(days=9, hours=1), settings) == 1
    assert stream.get_many([routine.id, cited.id, said.id]) == [cited, said]


def test_a_clock_that_jumps_is_reported(stream, note, at):
    note("Omar is in the hall.", source=Source.SEEN)
    assert stream.clock_warning(at(hours=5)) is None
    assert "gone back" in stream.clock_warning(at(days=-400))
    assert "jumped ahead" in stream.clock_warning(at(days=400))
