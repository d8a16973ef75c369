"""Serves `Think` actions: beside the agent's loop on a robot, or at once in the simulator."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from robot_agent.language.model import LanguageModel, LocalModel, ModelError
from robot_agent.messages import ModelRequest, Outcome, Status, Think, Written

_CLOSE_TIMEOUT_S = 10.0
_HOLD_POLL_S = 0.01
_NOTHING = {"type": "object", "properties": {}}
_log = logging.getLogger(__name__)


def answer(
    model: LanguageModel,
    think: Think,
    cancelled: Callable[[], bool] = lambda: False,
    on_written: Callable[[Written], None] | None = None,
) -> Outcome:
    """Wait for the model. Whatever goes wrong in it becomes a failed outcome."""
    try:
        if on_written and think.streams and isinstance(model, LocalModel):
            reply = model.stream(think.request, cancelled, lambda content: on_written(Written(think.id, content)))
        else:
            reply = model.complete(think.request, cancelled)
        return Outcome(think.id, Status.DONE, reply=reply)
    except ModelError as error:
        return Outcome(think.id, Status.FAILED, str(error))
    except Exception as error:  # Its message might quote the prompt, so only the type is passed on.
        return Outcome(think.id, Status.FAILED, f"the model broke down ({type(error).__name__})")


@dataclass
class _Job:
    think: Think
    interrupted: bool = False


class ModelWorker:
    """Runs one thought at a time on its own thread: the most urgent first, and then the oldest.

    A more urgent thought interrupts the running one, which later starts afresh. `deliver` gets exactly one outcome
    for each thought, on the worker's thread or, for a cancellation, on the caller's. It must not block.
    """

    def __init__(
        self,
        model: LanguageModel,
        deliver: Callable[[Outcome], None],
        on_written: Callable[[Written], None] | None = None,
    ) -> None:
        self._model, self._on_outcome, self._on_written = model, deliver, on_written
        self._own_ids = count(-1, -1)
        self._changed = threading.Condition()
        # In order of arrival, the running one included. Whoever removes a thought delivers its outcome.
        self._unanswered: dict[int, Think] = {}
        self._running: _Job | None = None
        self._closed = False
        self._held_until_s = 0.0
        self._thread = threading.Thread(target=self._serve, name="language-model", daemon=True)
        self._thread.start()

    @property
    def waiting(self) -> int:
        return len(self._unanswered)

    def submit(self, think: Think) -> None:
        with self._changed:
            if not self._closed:
                self._unanswered[think.id] = think
                if self._running and think.request.priority < self._running.think.request.priority:
                    self._running.interrupted = True
                self._changed.notify()
                return
        self._deliver(Outcome(think.id, Status.CANCELLED, "shutting down"))

    def read_ahead(self, system: str) -> None:
        """Have a local model read this system prompt in the background, which takes longer than a person waits."""
        if isinstance(self._model, LocalModel):
            self.submit(Think(next(self._own_ids), ModelRequest("read_ahead", system, "", _NOTHING, max_tokens=4)))

    def hold_background(self, duration_s: float) -> None:
        """Leave the processor to others: any thought that nobody waits for pauses where it is, for this long."""
        self._held_until_s = time.monotonic() + duration_s

    def cancel(self, action_id: int) -> None:
        """End a waiting or running thought at once. Any other id is ignored."""
        self._withdraw(action_id, "cancelled")

    def close(self) -> None:
        """Cancel every thought that is left, and stop the thread."""
        with self._changed:
            self._closed = True
            left = list(self._unanswered)
            self._changed.notify()
        for action_id in left:
            self._withdraw(action_id, "shutting down")
        if threading.current_thread() is not self._thread:
            self._thread.join(_CLOSE_TIMEOUT_S)

    def _deliver(self, outcome: Outcome) -> None:
        if outcome.action_id >= 0:
            self._on_outcome(outcome)

    def _withdraw(self, action_id: int, reason: str) -> None:
        with self._changed:
            if self._unanswered.pop(action_id, None) is None:
                return
            if self._running and self._running.think.id == action_id:
                self._running.interrupted = True
        self._deliver(Outcome(action_id, Status.CANCELLED, reason))

    def _serve(self) -> None:
        while job := self._next_job():
            self._run(job)

    def _next_job(self) -> _Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._unanswered)
            if not self._closed:
                self._running = _Job(min(self._unanswered.values(), key=lambda think: think.request.priority))
            return self._running

    def _must_give_up(self, job: _Job) -> bool:
        """The model asks this between its steps, so here it can be kept waiting."""
        while job.think.request.priority > 0 and not job.interrupted and time.monotonic() < self._held_until_s:
            time.sleep(_HOLD_POLL_S)
        return job.interrupted

    def _run(self, job: _Job) -> None:
        outcome = answer(self._model, job.think, lambda: self._must_give_up(job), self._on_written)
        with self._changed:
            self._running = None
            withdrawn = self._unanswered.get(job.think.id) is not job.think
            if withdrawn or (job.interrupted and outcome.status is not Status.DONE):
                return
            del self._unanswered[job.think.id]
        try:
            self._deliver(outcome)
        except Exception:
            _log.exception("an outcome of the language model could not be delivered")
