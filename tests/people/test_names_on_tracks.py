from robot_agent.people.identity import Match
from robot_agent.people.identity_faces import TrackNamer
from robot_agent.vision.tracking import Track

ADA, UNSURE, STRANGER, TURNED_AWAY = Match("Ada"), Match(), Match(None, frozenset({"Ada"})), None
OUT_OF_VIEW = "out of view"


class Looks:
    """Shows whichever faces it is given in place of a picture."""

    def enrolled(self):
        return frozenset({"Ada"})

    def match(self, faces, bodies):
        return faces


def names(*faces):
    namer = TrackNamer(Looks())
    frames = (
        namer.name(second, [face], [Track(1, (0, 0, 1, 1), second, face != OUT_OF_VIEW)], moved=True)
        for second, face in enumerate(faces)
    )
    return [match.name for frame in frames for match in frame]


def test_a_name_stays_while_the_person_turns_away():
    assert names(TURNED_AWAY, ADA, *[TURNED_AWAY] * 9) == [None, *["Ada"] * 10]


def test_a_name_goes_at_once_for_another_face_and_soon_for_a_doubtful_one():
    assert names(ADA, STRANGER) == ["Ada", None]
    assert names(ADA, UNSURE, ADA, UNSURE, UNSURE, UNSURE) == [*["Ada"] * 5, None]


def test_after_a_gap_the_first_clear_face_decides():
    assert names(ADA, OUT_OF_VIEW, UNSURE) == ["Ada", None]


def test_a_change_between_looks_is_looked_into():
    namer, tracks = TrackNamer(Looks()), [Track(1, (0, 0, 1, 1), 0)]
    namer.name(0, [ADA], tracks, moved=True)
    namer.name(0.2, [STRANGER], tracks, moved=True)
    assert namer.name(1, [STRANGER], tracks, moved=False) == [STRANGER]


def test_one_name_on_two_people_is_neithers():
    tracks = [Track(number, (0, 0, 1, 1), 0) for number in (1, 2)]
    assert TrackNamer(Looks()).name(0, [ADA, ADA], tracks, moved=True) == [Match(), Match()]
