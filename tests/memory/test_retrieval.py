import pytest

from robot_agent.errors import InputError
from robot_agent.library import MemoryFile
from robot_agent.memory import retrieval
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.record import Source, Visibility


@pytest.fixture
def best(stream, at):
    def search(query, audience=HOUSEHOLD, now=None, **options):
        return [hit.memory.text for hit in retrieval.search(stream, query, audience, now or at(days=10), **options)]

    return search


def test_my_means_whoever_asks(note, best, at):
    note("My passport is in the desk.", "Ines")
    note("My passport is in the rucksack.", "Omar", time=at(hours=3))
    assert best("Where is my passport?", asker="Ines")[0] == "My passport is in the desk."
    assert best("Where is my passport?", asker="Omar")[0] == "My passport is in the rucksack."


def test_days_are_counted_from_the_moment_of_speaking(note, best, at):
    note("I went swimming yesterday.", "Ines", time=at(days=2))
    note("I went climbing yesterday.", "Ines", time=at(days=4))
    assert best("What did Ines do last Tuesday?", now=at(days=7))[0] == "I went swimming yesterday."
    assert best("What did Ines do last Thursday?", now=at(days=7))[0] == "I went climbing yesterday."


def test_a_newer_account_ranks_first_and_the_older_stays_as_history(stream, note, best, at):
    old = note("My passport is in the desk.", "Ines")
    other = note("My passport is in the rucksack.", "Omar", time=at(hours=1))
    new = note("My passport is in the safe now.", "Ines", time=at(days=1))
    assert (stream.get(old.id).superseded_by, stream.get(other.id).superseded_by) == (new.id, None)
    found = best("Where is the passport of Ines?")
    assert found[0] == new.text
    assert old.text in found


def test_repeated_sightings_become_one_memory_with_a_duration(note, at):
    seen = [
        note("Omar is in the study.", source=Source.SEEN, subject="Omar", room="study", time=at(minutes=minutes))
        for minutes in (0, 5, 12, 300)
    ]
    assert [each.id for each in seen] == [1, 1, 1, 2]
    assert seen[2].until == at(minutes=12)


def test_the_papers_profile_sums_three_parts_each_scaled_from_0_to_1(stream, note, at):
    note("The boiler was serviced.", importance=1)
    note("Ines passed her driving test.", importance=9, time=at(hours=10))
    note("It rained.", importance=5, time=at(hours=20))
    hits = {hit.memory.id: hit for hit in retrieval.search(stream, "boiler", HOUSEHOLD, at(hours=30), profile="paper")}
    assert hits[1].parts == pytest.approx({"recency": 0, "importance": 0, "relevance": 1}, abs=1e-5)
    decayed = [0.995**hours for hours in (30, 20, 10)]
    assert hits[2].parts["recency"] == pytest.approx((decayed[1] - decayed[0]) / (decayed[2] - decayed[0]), abs=1e-3)
    assert hits[3].parts["importance"] == pytest.approx(0.5)
    assert all(hit.score == pytest.approx(sum(hit.parts.values())) for hit in hits.values())


def test_a_confidence_and_what_follows_from_it_reach_its_owner_alone(note, best):
    secret = note("I am buying Omar a telescope.", "Ines", visibility=Visibility.OWNER, owner="Ines")
    note("Ines likes astronomy.", source=Source.INFERRED, evidence=(secret.id,))
    assert best("telescope") == best("telescope", Audience.alone_with("Omar")) == []
    assert len(best("telescope", Audience.alone_with("ines"))) == 2


@pytest.mark.parametrize("query", ['"', "NEAR(a b) OR *", "'; DROP TABLE records; --", "text: ^", "🙂", "the"])
def test_a_query_is_only_text(note, best, query):
    note("The ladder is in the shed.")
    assert best(query) == ["The ladder is in the shed."]


def test_the_library_adds_finds_and_forgets(tmp_path):
    with MemoryFile(tmp_path / "notes.db") as memory:
        key = memory.add("The spare key is under the red pot.", speaker="Ines", ref="a")
        memory.add("I am allergic to walnuts.", speaker="Omar")
        with pytest.raises(InputError, match="at most 4,000"):
            memory.add("x" * 4001)
    with MemoryFile(str(tmp_path / "notes.db")) as memory:
        (found,) = memory.search("How do I get in when I am locked out?", k=1)
        assert (found.id, found.speaker, found.ref) == (key, "Ines", "a")
        assert memory.forget(key) == 1
        assert [each.speaker for each in memory.search("key")] == ["Omar"]
