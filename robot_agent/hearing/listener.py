"""Live hearing: chunks of audio go in, and finished utterances come out."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from robot_agent.hearing.audio import RATE_HZ, Resampler, Samples
from robot_agent.hearing.background import Background, voice_db
from robot_agent.hearing.echo import EchoCanceller
from robot_agent.hearing.endpointing import FRAME_S, FRAME_SAMPLES, MIN_SURE_SPEECH_S, Endpointer
from robot_agent.hearing.floor import Floor
from robot_agent.hearing.pauses import Pauses
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Transcriber, Utterance
from robot_agent.hearing.waking import Waking
from robot_agent.hearing.wording import as_answer, is_call, repeats

# Whisper starts on a draft early, so that the words are there when the pause has run out.
_DRAFT_AFTER_S = 2 * FRAME_S
_MAX_DRAFTED_S = 10.0
_CHECK_INTERRUPTION_AFTER_S = 1.0
_ANSWER_EXPECTED_S = 8.0
_SURE_ANSWER_S = FRAME_S
_SOFTER_ANSWER_DB = 6.0
_LOUDER_VOICE_DB, _LOUDER_VOICE_FRAMES = 8.0, 3


@dataclass
class _Turn:
    """What is known of the utterance under way."""

    is_answer: bool
    over_robot: bool
    above_chatter_db: float  # As it began.
    in_exchange: bool
    wake_word: str | None = None
    frames: int = 0
    levels_db: list[float] = field(default_factory=list)
    level_db: float = -math.inf
    drafted: bool = False  # Nothing has been said since `draft` was made.
    draft: Utterance | None = None
    closing_s: float = 0.0
    checked: bool = False
    interrupts: bool = False


class Listener:
    """Follows one stream, from one thread. Time passes only in samples: it takes fed silence to end an utterance.

    `vocabulary` is as for `Transcriber`. `on_floor` is told of each change at once, from within `feed`, and
    `on_draft` of the words so far at each pause.
    """

    def __init__(
        self,
        settings: HearingSettings,
        vocabulary: Iterable[str] = (),
        on_floor: Callable[[Floor], None] = lambda _: None,
        pauses: Pauses | None = None,
        on_draft: Callable[[Utterance], None] = lambda _: None,
    ) -> None:
        self._settings, self._on_floor, self._on_draft = settings, on_floor, on_draft
        self._transcriber = Transcriber(settings, vocabulary)
        self._waking = Waking(settings, self._transcriber.onnx_engine() if settings.wake_word else None)
        self._pauses = pauses or Pauses(settings)
        self._endpointer = Endpointer(self._pauses.longest_s + 2 * FRAME_S)
        self._floor = Floor.QUIET
        self._background = Background(settings.background_db)
        self._answer_expected_s = 0.0
        self._robot_text = ""
        self._resampler: Resampler
        self._echo: EchoCanceller
        self._part_frame: Samples
        self.reset()

    def feed(self, samples: Samples, rate_hz: int) -> list[Utterance]:
        """Take mono samples from -1 to 1, and return the utterances that ended within them."""
        if rate_hz != self._resampler.rate_hz:
            self._resampler = Resampler(rate_hz)
        pending = np.concatenate([self._part_frame, self._echo.remove(self._resampler.convert(samples))])
        whole = len(pending) - len(pending) % FRAME_SAMPLES
        self._part_frame = pending[whole:]
        return [ended for frame in pending[:whole].reshape(-1, FRAME_SAMPLES) if (ended := self._add(frame))]

    def finish(self) -> list[Utterance]:
        """End the utterance under way, because the stream has ended."""
        rate_hz, closing_s = self._resampler.rate_hz, self._pauses.longest_s + 1
        self.robot_plays(np.zeros(0, np.float32), self._robot_text)
        ended = self.feed(np.zeros(round(closing_s * rate_hz), np.float32), rate_hz)
        self.reset()
        return ended

    def robot_plays(self, samples: Samples, text: str) -> None:
        """Call with each block of the robot's own speech, at 16 kHz, as it goes to the loudspeaker.

        An empty block says that the loudspeaker has stopped. `text` is that of the whole turn.
        """
        self._robot_text = text
        self._echo.add_played(samples)

    def robot_said(self, text: str) -> None:
        """Call as a turn of the robot's ends. After a question, a one-word answer is listened for."""
        self._answer_expected_s = _ANSWER_EXPECTED_S if "?" in text else 0.0
        self._waking.open_exchange(is_question="?" in text)
        if self._turn and "?" in text:
            self._turn.is_answer = True

    def reset(self) -> None:
        """Drop what is buffered, an unfinished utterance included."""
        self._resampler = Resampler(RATE_HZ)
        self._echo = EchoCanceller(deaf=not self._settings.interruptible)
        self._part_frame = np.zeros(0, np.float32)
        self._endpointer.reset()
        self._background.forget_chatter()
        self._turn: _Turn | None = None
        self._set_floor(Floor.QUIET)

    def _add(self, frame: Samples) -> Utterance | None:
        endpointer = self._endpointer
        self._answer_expected_s -= FRAME_S
        self._waking.pass_time(FRAME_S)
        cut = endpointer.feed(frame)
        self._background.add_frame(endpointer.speech_db)
        if cut and self._turn:
            return self._end(self._turn, self._hear(self._turn, cut[0]))
        if (pause_s := endpointer.pause_s) is None:
            return self._end(self._turn, None) if self._turn else None
        turn = self._turn = self._follow(self._turn or self._new_turn())
        endpointer.min_sure_speech_s = _SURE_ANSWER_S if turn.is_answer else MIN_SURE_SPEECH_S
        is_near = not self._is_background(turn)
        if is_near and self._floor is Floor.QUIET and not turn.checked:
            self._set_floor(Floor.VOICE)
        elif not is_near and self._floor is Floor.VOICE:
            self._set_floor(Floor.QUIET)
        if not pause_s:
            turn.drafted = False
            is_due = is_near and turn.over_robot and not (turn.checked or turn.interrupts)
            if is_due and endpointer.sure_speech_s >= _CHECK_INTERRUPTION_AFTER_S:
                self._hear(turn, endpointer.so_far())
                turn.checked = True
                self._set_floor(Floor.INTERRUPTED if turn.interrupts else Floor.QUIET)
            return None
        is_worth_a_draft = is_near and endpointer.held_s <= _MAX_DRAFTED_S
        if not turn.drafted and pause_s >= (_DRAFT_AFTER_S if is_worth_a_draft else self._settings.end_pause_s):
            turn.draft, turn.drafted = self._hear(turn, endpointer.so_far()), True
            turn.closing_s = self._pauses.closing_s(turn.draft, turn.is_answer)
            if turn.draft and pause_s < turn.closing_s:
                self._on_draft(turn.draft)
        if turn.drafted and pause_s >= turn.closing_s:
            endpointer.end_utterance()
            return self._end(turn, turn.draft)
        return None

    def _new_turn(self) -> _Turn:
        over_robot, above_chatter_db = self._echo.is_playing, self._background.above_chatter_db
        return _Turn(self._answer_expected_s > 0, over_robot, above_chatter_db, over_robot or self._waking.is_open)

    def _follow(self, turn: _Turn) -> _Turn:
        """Note the last frame. A voice that rises above the background begins a turn of its own."""
        turn.frames += 1
        turn.over_robot |= self._echo.is_playing
        if (level_db := self._endpointer.speech_db) is None:
            return turn
        turn.levels_db.append(level_db)
        earlier, latest = turn.levels_db[:-_LOUDER_VOICE_FRAMES], turn.levels_db[-_LOUDER_VOICE_FRAMES:]
        if len(earlier) * FRAME_S > 1 and self._is_background(turn):
            other_db = max(voice_db(earlier), self._background.chatter_db)
            if min(latest) > max(self._least_db(turn), other_db + _LOUDER_VOICE_DB):
                self._endpointer.follow_louder_voice(other_db + _LOUDER_VOICE_DB / 2)
                turn = replace(self._new_turn(), frames=len(latest), levels_db=latest)
        turn.level_db = voice_db(turn.levels_db)
        return turn

    def _least_db(self, turn: _Turn) -> float:
        if turn.is_answer:  # It may be soft, and as long as it likes.
            return max(self._background.faint_db - _SOFTER_ANSWER_DB, turn.above_chatter_db)
        return max(self._background.faint_db, self._background.above_chatter_db)

    def _is_background(self, turn: _Turn) -> bool:
        return turn.level_db < self._least_db(turn)

    def _hear(self, turn: _Turn, samples: Samples | None) -> Utterance | None:
        if samples is None:
            return None
        turn.wake_word = turn.wake_word or self._waking.wake_word_of(samples)
        heard = self._transcriber.hear(samples) if turn.in_exchange or turn.wake_word else None
        if heard is None or (turn.over_robot and repeats(heard.text, self._robot_text)):
            return None
        if turn.wake_word:
            name = self._transcriber.vocabulary.robot_name
            heard = replace(heard, text=self._waking.addressed(heard.text, turn.wake_word, name))
        if turn.is_answer:
            heard = replace(heard, text=as_answer(heard.text, self._robot_text))
        is_meant = not heard.doubtful and (
            self._transcriber.vocabulary.names_robot(heard.text) or is_call(heard.text, self._settings.call_words)
        )
        heard = replace(heard, background=self._is_background(turn) and not is_meant)
        if turn.over_robot and not heard.background:
            turn.interrupts = True
            self._set_floor(Floor.INTERRUPTED)
        return heard

    def _end(self, turn: _Turn, heard: Utterance | None) -> Utterance | None:
        self._turn = None
        if heard and not (heard.background or heard.doubtful):
            self._answer_expected_s = 0.0
            if turn.is_answer or self._transcriber.vocabulary.names_robot(heard.text):
                self._background.was_addressed(turn.level_db, turn.frames)
        self._set_floor(Floor.QUIET)
        return heard

    def _set_floor(self, floor: Floor) -> None:
        if floor is not self._floor:
            self._floor = floor
            self._on_floor(floor)


def fetch_models(settings: HearingSettings) -> None:
    """Fetch, convert and check the models. After this, hearing needs no network."""
    Transcriber(settings)
