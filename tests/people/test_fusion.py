from hypothesis import given
from hypothesis import strategies as st

from robot_agent.people.fusion import ABOUT_S, Fusion, Sighting
from robot_agent.people.identity import Match

ADA, BEN = Match("Ada", frozenset({"Ben"})), Match("Ben", frozenset({"Ada"}))
UNSURE, STRANGER = Match(), Match(None, frozenset({"Ada", "Ben"}))


def seeing(*faces, near=True):
    fusion = Fusion()
    fusion.see(0, [Sighting(face, track, near) for track, face in enumerate(faces)])
    return fusion


def test_a_voice_names_the_one_person_in_view_until_their_track_ends():
    fusion = seeing(UNSURE)
    assert fusion.hear(1, ADA) == "Ada" and fusion.people == ("Ada",)
    fusion.see(2, [Sighting(UNSURE, 7)])
    assert fusion.people == (None,)


def test_a_voice_names_nobody_in_a_group_or_far_off():
    for fusion in (seeing(UNSURE, UNSURE), seeing(UNSURE, near=False)):
        assert fusion.hear(1, ADA) == "Ada" and not any(fusion.people)


def test_a_face_and_a_voice_that_disagree_give_no_name():
    assert seeing(STRANGER).hear(1, ADA) is None
    assert seeing(ADA).hear(1, STRANGER) is None


def test_a_voice_from_out_of_view_keeps_its_own_name():
    fusion = seeing(ADA)
    assert fusion.hear(1, BEN) == "Ben" and fusion.people == ("Ada",)


def test_a_short_answer_belongs_to_the_one_person_about():
    assert seeing(ADA).hear(1, UNSURE) == "Ada"
    assert seeing(ADA, UNSURE).hear(1, UNSURE) is None
    assert seeing(ADA, BEN).hear(1, UNSURE) is None


def test_a_speaker_stays_known_through_an_exchange_and_no_longer():
    fusion = Fusion()
    fusion.hear(0, ADA)
    assert fusion.hear(5, UNSURE) == "Ada"
    assert fusion.hear(ABOUT_S + 1, UNSURE) is None


def test_once_a_stranger_has_spoken_a_short_answer_is_nobodys():
    fusion = Fusion()
    assert [fusion.hear(at_s, voice) for at_s, voice in enumerate((ADA, STRANGER, UNSURE))] == ["Ada", None, None]


matches = st.sampled_from([ADA, BEN, UNSURE, STRANGER])


@given(st.lists(matches | st.lists(matches, max_size=3, unique_by=lambda face: face.name or object()), max_size=12))
def test_no_name_is_given_against_the_evidence_or_to_two_people(events):
    fusion = Fusion()
    for at_s, event in enumerate(events):
        if isinstance(event, Match):
            name = fusion.hear(at_s, event)
            assert name is None or not event.is_not(name)
        else:
            fusion.see(at_s, [Sighting(face, track) for track, face in enumerate(event)])
        names = [name for name in fusion.people if name]
        assert len(names) == len(set(names))
