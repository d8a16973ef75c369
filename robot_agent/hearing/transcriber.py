"""Audio of one utterance to its words, by whichever engine the settings name."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from robot_agent.hearing.audio import Samples, gain_for
from robot_agent.hearing.engine import Engine
from robot_agent.hearing.onnx_engine import OnnxEngine
from robot_agent.hearing.openai_engine import OpenAiEngine
from robot_agent.hearing.settings import HearingSettings


@dataclass(frozen=True)
class Utterance:
    """`text` is never empty. `doubtful` is true when someone surely spoke, but the words may be wrong."""

    text: str
    doubtful: bool
    samples: Samples = field(repr=False, compare=False)  # Mono, at 16 kHz.


class Transcriber:
    """`vocabulary` holds the household's words as it spells them: the robot's name, the residents and the rooms."""

    def __init__(self, settings: HearingSettings, vocabulary: Iterable[str] = ()) -> None:
        self._engine: Engine = OnnxEngine(settings) if settings.engine == "onnx" else OpenAiEngine(settings)

    def hear(self, samples: Samples) -> Utterance | None:
        """None where the sound held no words."""
        text = self._engine.transcribe(samples * gain_for(float(abs(samples).max()))).believed_text
        return Utterance(text, False, samples) if text else None
