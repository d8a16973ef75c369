"""What goes out of the home waits in a real memory file until every channel has it."""

from datetime import datetime, timedelta, timezone

import pytest

from robot_agent.home.layout import load_home
from robot_agent.locales.en.language import english
from robot_agent.memory import erasing
from robot_agent.messages import Alert, Cancel, Outcome, Receipt, Status, WayOut
from robot_agent.mind.faculties.alerts import MAX_WAITING, Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.store.database import Store
from robot_agent.trace import AlertEvent, MemoryEvent, NoticeEvent

START = datetime(2027, 3, 3, 9, 20, tzinfo=timezone.utc)
HOME = load_home("cottage").model_copy(update={"timezone": "UTC"})


class Rig:
    """Steps the faculty as the agent does. Each of two channels takes the kinds of message that `takes` gives it."""

    def __init__(self, path):
        self.path, self.now, self.store = path, START, None
        self.takes = {"phone": set(), "mail": set()}
        self.got = {"phone": [], "mail": []}
        self.events, self.tries, self.told = [], [], []
        self.restart()

    def restart(self):
        if self.store:
            self.store.close()
        self.store, self.outbox = Store(self.path, create=True), Outbox()
        self.clock = Clock(HOME, self.outbox)
        self.alerts = Alerts(self.store, self.outbox, self.clock, english())

    def open(self, *channels, kinds=("alert", "concern", "all_clear", "summary")):
        self.takes |= dict.fromkeys(channels, kinds)

    def step(self, act=lambda: None):
        self.outbox.begin(self.now)
        with self.store.transaction():
            act()
            self.alerts.give_up_late()
            self.alerts.dispatch()
        step = self.outbox.step()
        self.events += step.events
        return step

    def run(self, act=lambda: None, **span):
        end, step = self.now + timedelta(**span), self.step(act)
        while (tries := [each for each in step.actions if isinstance(each, Alert)]) or step.wake_at <= end:
            self.now = self.now if tries else step.wake_at
            outcomes = [self.carry(each) for each in tries]
            step = self.step(lambda outcomes=outcomes: [self.alerts.receive(each) for each in outcomes])
        self.now = end

    def carry(self, action):
        self.tries.append(action)
        asked = (self.takes.keys() if action.only_to is None else action.only_to) - action.taken_by
        taken = {name for name in asked if action.kind in self.takes[name]}
        for name in taken:
            self.got[name].append(action)
        receipt = Receipt(action.taken_by | taken, is_complete=action.taken_by | taken == self.takes.keys())
        return Outcome(action.id, Status.DONE if taken else Status.FAILED, receipt=receipt)

    def send(self, kind, text="Help.", **span):
        def act():
            if kind == "alert":
                self.alerts.send(text, self.told.append)
            else:
                self.alerts.notify(kind, text, self.told.append)

        self.run(act, **span)

    def kinds(self, channel):
        return [each.kind for each in self.got[channel]]

    @property
    def waiting(self):
        return self.store.query("SELECT count(*) FROM items WHERE type = 'outgoing'")[0][0]


@pytest.fixture
def rig(tmp_path):
    rig = Rig(tmp_path / "memory.db")
    yield rig
    rig.store.close()


def test_a_message_that_is_taken_is_reported_and_traced_once_and_not_kept(rig):
    rig.open("phone", "mail")
    rig.send("alert")
    rig.send("concern", "A dose was missed.", hours=1)
    assert rig.told == [True, True]
    assert rig.events == [AlertEvent("Help."), NoticeEvent("concern", "A dose was missed.")]
    assert (len(rig.tries), rig.waiting) == (2, 0)


def test_a_failure_is_reported_once_and_tried_each_minute_with_the_same_id(rig):
    rig.send("alert", minutes=10)
    assert rig.told == [False]
    assert 10 <= len(rig.tries) < 20
    rig.open("phone", "mail")
    rig.run(minutes=1)
    assert rig.told == [False, True]
    assert len({each.message_id for each in rig.tries}) == len(rig.events) == 1


def test_silence_is_reported_after_half_a_minute_and_a_late_receipt_still_counts(rig):
    step = rig.step(lambda: rig.alerts.send("Help.", rig.told.append))
    assert step.wake_at == START + timedelta(seconds=30)
    rig.now = step.wake_at
    assert not rig.step().actions
    rig.step(lambda: rig.alerts.receive(Outcome(step.actions[0].id, Status.DONE)))
    assert (rig.told, rig.waiting) == ([False, True], 0)


def test_a_channel_that_was_down_gets_everything_in_order_after_a_restart(rig):
    rig.open("phone")
    for kind in ("alert", "concern", "all_clear"):
        rig.send(kind, hours=1)
    assert rig.told == [True] * 3
    rig.restart()
    rig.open("mail")
    rig.run(minutes=5)
    assert rig.kinds("phone") == rig.kinds("mail") == ["alert", "concern", "all_clear"]
    assert [each.message_id for each in rig.got["phone"]] == [each.message_id for each in rig.got["mail"]]
    assert rig.got["phone"][0].text == "Help."
    assert "Wednesday 3 March at 9:20" in rig.got["mail"][0].text.replace("09:20", "9:20")
    assert rig.waiting == 0


def test_an_all_clear_never_passes_its_alert(rig):
    rig.open("phone", "mail", kinds=["all_clear"])
    rig.send("alert")
    rig.send("all_clear", seconds=1)
    assert (rig.kinds("phone"), rig.told) == ([], [False, False])
    rig.open("phone")
    rig.run(minutes=1)
    assert (rig.kinds("phone"), rig.kinds("mail")) == (["alert", "all_clear"], [])


def test_an_alert_waits_for_no_notice_and_no_stale_all_clear_follows_it(rig):
    rig.open("phone", "mail", kinds=["alert"])
    for kind in ("summary", "alert", "all_clear", "alert"):
        rig.send(kind)
    assert rig.kinds("phone") == ["alert", "alert"]
    rig.open("phone")
    rig.run(minutes=5)
    assert rig.kinds("phone") == ["alert", "alert", "summary"]


def test_an_all_clear_that_is_under_way_is_cancelled_by_a_new_alert(rig):
    (all_clear,) = rig.step(lambda: rig.alerts.notify("all_clear", "All is well.")).actions
    cancel, alert = rig.step(lambda: rig.alerts.send("Help.")).actions
    assert (cancel, alert.kind) == (Cancel(all_clear.id), "alert")


def test_the_last_alert_stands_over_a_restart_until_an_all_clear(rig):
    assert rig.alerts.last_alert_at is None
    rig.send("alert", minutes=1)
    rig.send("alert")
    rig.send("concern")
    rig.restart()
    assert rig.alerts.last_alert_at == START + timedelta(minutes=1)
    rig.send("all_clear")
    rig.restart()
    assert rig.alerts.last_alert_at is None


def test_with_no_way_out_nothing_wakes_the_robot_or_piles_up(rig):
    rig.run(lambda: rig.alerts.way_changed(WayOut(is_open=False)))
    rig.send("alert", hours=1)
    assert (len(rig.tries), rig.told) == (1, [False])
    assert rig.step().wake_at == rig.now + timedelta(minutes=15)
    for _ in range(60):
        rig.send("summary", str(rig.now.date()))
        rig.now += timedelta(days=1)
    rig.open("phone", "mail")
    rig.run(lambda: rig.alerts.way_changed(WayOut(is_open=True)))
    assert (rig.kinds("phone"), rig.waiting) == (["summary"] * 2, 0)


def test_a_full_queue_gives_up_notices_before_alerts(rig):
    def flood():
        rig.alerts.send("Help.")
        for number in range(MAX_WAITING + 5):
            rig.alerts.notify("concern", str(number))

    rig.open("phone", "mail")
    rig.run(flood)
    assert [each.text for each in rig.got["phone"]] == ["Help.", *map(str, range(6, MAX_WAITING + 5))]


def test_a_clock_that_is_put_right_or_set_back_loses_and_stalls_nothing(rig):
    rig.now, rig.clock.is_right = START - timedelta(days=9000), False
    rig.send("alert")
    rig.now, rig.clock.is_right = START, True
    rig.run()
    rig.now -= timedelta(days=1)
    rig.open("phone")
    rig.run()
    assert [each.text for each in rig.got["phone"]] == ["Help."]


def test_a_waiting_message_is_erased_with_its_memory_or_its_person(rig):
    def report():
        sql = "INSERT INTO records (source, text, time_s, utc_offset_s, accessed_s, importance, visibility) VALUES "
        number = rig.store.insert(f"{sql} ('seen', 'Zebedee fell.', 0, 0, 0, 9, 'anyone')", ())
        rig.outbox.events.append(MemoryEvent(number, "observation", "Zebedee fell.", 9, ()))
        rig.alerts.notify("concern", "Zebedee fell. Please call.")
        rig.alerts.notify("summary", "Quintus was up at eight.")

    def forget():
        erasing.delete(rig.store, [1])
        erasing.strike_name(rig.store, "Quintus")
        rig.store.erased()

    rig.run(report)
    rig.open("phone", "mail")
    rig.run(forget, minutes=5)
    assert (rig.got["phone"], rig.waiting) == ([], 0)
    content = b"".join(file.read_bytes() for file in rig.path.parent.iterdir())
    assert b"Zebedee" not in content
    assert b"Quintus" not in content
