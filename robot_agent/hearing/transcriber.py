"""Audio of one utterance to its words, by whichever engine the settings name."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from robot_agent.hearing.audio import Samples, gain_for
from robot_agent.hearing.endpointing import holds_speech
from robot_agent.hearing.engine import Engine
from robot_agent.hearing.onnx_engine import OnnxEngine
from robot_agent.hearing.openai_engine import OpenAiEngine
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.vocabulary import Vocabulary
from robot_agent.hearing.wording import words_of
from robot_agent.models.whisper import check_language

_SURELY_SPOKE_S = 0.6


@dataclass(frozen=True)
class Utterance:
    """`text` is never empty. `doubtful` is true when someone surely spoke, but the words may be wrong.

    Live hearing sets `background` on what is probably a television, or talk in another room.
    """

    text: str
    doubtful: bool
    samples: Samples = field(repr=False, compare=False)  # Mono, at 16 kHz.
    background: bool = False
    chance_closed: float | None = field(default=None, compare=False)  # As in `Transcript`.


class Transcriber:
    """`vocabulary` holds the household's words as it spells them: the robot's name first, then residents and rooms."""

    def __init__(self, settings: HearingSettings, vocabulary: Iterable[str] = ()) -> None:
        check_language(settings.model, settings.language)
        self._engine: Engine = OnnxEngine(settings) if settings.engine == "onnx" else OpenAiEngine(settings)
        self.vocabulary = Vocabulary(vocabulary, settings.all_wake_words)
        self._settings = settings

    def onnx_engine(self) -> OnnxEngine:
        return self._engine if isinstance(self._engine, OnnxEngine) else OnnxEngine(self._settings)

    def hear(self, samples: Samples) -> Utterance | None:
        """None where the sound held no words."""
        transcript = self._engine.transcribe(samples * gain_for(float(abs(samples).max())), self.vocabulary.hint)
        if text := transcript.believed_text:
            respelled, is_recited = self.vocabulary.respelled(text), self.vocabulary.is_recited(text)
            return Utterance(respelled, is_recited, samples, chance_closed=transcript.chance_closed)
        if words_of(transcript.text) and holds_speech(samples, _SURELY_SPOKE_S):
            return Utterance(transcript.text, True, samples)
        return None
