from robot_agent.nodes.agent.view import BLIND_AFTER_S, View
from robot_agent.people.fusion import Sighting
from robot_agent.people.identity import Match


def seen(*names):
    return [Sighting(Match(name)) for name in names]


def test_an_arrival_counts_at_once_and_a_missed_frame_does_not():
    view = View()
    frames = [(), (None,), (), (None,), (), (), ()]
    assert [second for second, people in enumerate(frames) if view.add_frame(second, seen(*people))] == [1, 6]
    assert view.people == ()


def test_the_order_of_people_is_no_change():
    view = View()
    assert view.add_frame(0, seen("Ada", None))
    assert not view.add_frame(1, seen(None, "Ada"))


def test_a_new_room_is_news_but_a_late_frame_of_the_last_is_not():
    view = View()
    view.add_frame(0, seen(None), stamp_s=100)
    view.enter_room(1, stamp_s=101)
    assert not view.add_frame(1.1, seen(None), stamp_s=100.5)
    assert view.add_frame(2, seen(), stamp_s=102)
    assert view.people == ()


def test_a_camera_with_a_slow_clock_is_still_believed():
    view = View()
    view.enter_room(0, stamp_s=1000)
    assert view.add_frame(5, seen(None), stamp_s=5)


def test_the_view_empties_once_when_frames_stop():
    view = View()
    view.add_frame(0, seen(None))
    assert [view.expire(second) for second in (1, BLIND_AFTER_S + 1, BLIND_AFTER_S + 2)] == [False, True, False]
