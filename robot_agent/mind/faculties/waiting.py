"""Calls to the language model outside an agent's step, for commands that can wait for the answer."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from robot_agent.dialogue.language import Language
from robot_agent.language import worker
from robot_agent.language.model import LanguageModel
from robot_agent.messages import Think
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.store.database import Store

# A command's first call must read the whole of its prompt's prefix.
_LEAST_DEADLINE_S = 90.0


@contextmanager
def waiting_for(model: LanguageModel, language: Language) -> Iterator[Thoughts]:
    """Whatever is asked inside has been answered by the end."""
    outbox = Outbox()
    with tempfile.TemporaryDirectory() as scratch, closing(Store(Path(scratch) / "calls.db", create=True)) as store:
        thoughts = Thoughts(store, outbox, language, calls_per_day=1)
        yield thoughts
        for action in outbox.actions:
            if isinstance(action, Think):
                request = replace(action.request, deadline_s=max(action.request.deadline_s, _LEAST_DEADLINE_S))
                thoughts.receive(worker.answer(model, replace(action, request=request)))
