import queue
import threading
import time

import pytest

from robot_agent.language.choice import open_model
from robot_agent.language.model import ModelError
from robot_agent.language.worker import ModelWorker, answer
from robot_agent.messages import ModelReply, Status, Think


class GatedModel:
    """Thinks until the test opens the gate."""

    def __init__(self):
        self.started, self.gate = queue.Queue(), threading.Event()

    def complete(self, request, cancelled):
        self.started.put(request.prompt)
        while not self.gate.wait(0.002) and not cancelled():
            pass
        if cancelled():
            raise ModelError("cancelled")
        if request.prompt == "crash":
            raise RuntimeError("private words")
        return ModelReply({"prompt": request.prompt}, 1, 1)


@pytest.fixture
def rig():
    model, outcomes = GatedModel(), queue.Queue()
    worker = ModelWorker(model, outcomes.put)
    yield model, worker, outcomes
    worker.close()
    assert outcomes.empty()


def take(outcomes, count):
    return [(outcome.action_id, outcome.status) for outcome in (outcomes.get(timeout=60) for _ in range(count))]


def test_an_urgent_thought_interrupts_and_the_other_keeps_its_place(rig, request_for):
    model, worker, outcomes = rig
    worker.submit(Think(1, request_for("reflect", priority=2)))
    assert model.started.get(timeout=10) == "reflect"
    worker.submit(Think(2, request_for("plan", priority=2)))
    worker.submit(Think(3, request_for("question", priority=0)))
    assert model.started.get(timeout=10) == "question"
    model.gate.set()
    assert take(outcomes, 3) == [(3, Status.DONE), (1, Status.DONE), (2, Status.DONE)]


def test_cancelling_and_closing_give_one_outcome_each(rig, request_for):
    model, worker, outcomes = rig
    for number in (1, 2, 3):
        worker.submit(Think(number, request_for()))
    model.started.get(timeout=10)
    for number in (2, 1, 1, 99):
        worker.cancel(number)
    worker.close()
    worker.submit(Think(4, request_for()))
    assert take(outcomes, 4) == [(number, Status.CANCELLED) for number in (2, 1, 3, 4)]


def test_racing_cancellations_still_give_one_outcome_each(rig, request_for):
    model, worker, outcomes = rig
    model.gate.set()
    for number in range(300):
        worker.submit(Think(number, request_for(priority=number % 3)))
        time.sleep(0)
        worker.cancel(number - number % 4)
    assert sorted(number for number, _ in take(outcomes, 300)) == list(range(300))


def test_a_crash_is_a_failure_that_quotes_nothing(rig, request_for):
    model, worker, outcomes = rig
    model.gate.set()
    worker.submit(Think(1, request_for("crash")))
    worker.submit(Think(2, request_for()))
    failure = outcomes.get(timeout=10)
    assert failure.status is Status.FAILED and "private" not in failure.reason
    assert take(outcomes, 1) == [(2, Status.DONE)]


@pytest.mark.language_model
def test_the_real_model_answers_alike_in_both_forms(small_model, request_for):
    model, outcomes = open_model("embedded", small_model, seed=0), queue.Queue()
    think = Think(7, request_for())
    worker = ModelWorker(model, outcomes.put)
    worker.submit(think)
    outcome = outcomes.get(timeout=120)
    worker.close()
    assert outcome.status is Status.DONE and outcome == answer(model, think)
