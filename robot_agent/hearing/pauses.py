"""How long a pause must last to end a turn: by what was said, and by who said it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from robot_agent.hearing.audio import Samples
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Utterance
from robot_agent.hearing.wording import is_call

# Pauses, as multiples of `end_pause_s`: after a whole sentence, in doubt, and where the words cannot end so.
_SHORTEST, _IN_DOUBT, _LONGEST = 0.45, 1.75, 4.0
# Between these chances that the speaker has finished, the pause goes from one of those to the next.
_SURELY_WHOLE, _PERHAPS_WHOLE = 0.9, 0.85
_PERHAPS_CUT_SHORT, _SURELY_CUT_SHORT = 0.1, 0.04
# Whisper hears the tone, so below this chance of a full stop the words alone do not settle it.
_SOUNDS_OPEN = 0.5
_TRAILS_OFF = ("...", "\u2026", ",", "-", "\u2014")


@dataclass(frozen=True)
class Pauses:
    """`chance_finished` takes the words so far, and whether they answer a question of the robot's.

    `is_not` says whether a voice is surely not that of the person named.
    """

    settings: HearingSettings
    chance_finished: Callable[[str, bool], float] | None = None
    is_not: Callable[[Samples, str], bool] = lambda _voice, _name: False

    @property
    def longest_s(self) -> float:
        return self.settings.end_pause_s * _LONGEST + max(self.settings.patience_s.values(), default=0.0)

    def closing_s(self, draft: Utterance | None, is_answer: bool) -> float:
        usual_s = self.settings.end_pause_s
        if draft is None or draft.background:
            return usual_s
        multiple = self._multiple(draft, is_answer)
        # "Help" and "stop" may well go on, but must not wait for it.
        if is_call(draft.text, self.settings.call_words):
            return usual_s * min(multiple, 1.0)
        # In doubt about the voice, waiting does less harm than cutting in.
        waits_s = (wait_s for name, wait_s in self.settings.patience_s.items() if not self.is_not(draft.samples, name))
        return usual_s * multiple + max(waits_s, default=0.0)

    def _multiple(self, draft: Utterance, is_answer: bool) -> float:
        if draft.text.endswith(_TRAILS_OFF):
            return _LONGEST
        if self.chance_finished is None:
            return 1.0
        chances = (_SURELY_CUT_SHORT, _PERHAPS_CUT_SHORT, _PERHAPS_WHOLE, _SURELY_WHOLE)
        multiples = (_LONGEST, _IN_DOUBT, _IN_DOUBT, _SHORTEST)
        multiple = float(np.interp(self.chance_finished(draft.text, is_answer), chances, multiples))
        sounds_open = draft.chance_closed is not None and draft.chance_closed < _SOUNDS_OPEN
        return max(multiple, _IN_DOUBT) if sounds_open else multiple
