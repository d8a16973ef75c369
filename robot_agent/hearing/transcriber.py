"""Utterances to words that can be believed, by whichever engine the settings name."""

from collections.abc import Iterable

from robot_agent.hearing.audio import Samples, gain_for
from robot_agent.hearing.engine import Engine
from robot_agent.hearing.onnx_engine import OnnxEngine
from robot_agent.hearing.openai_engine import OpenAiEngine
from robot_agent.hearing.settings import HearingSettings


class Transcriber:
    def __init__(self, settings: HearingSettings) -> None:
        self._engine: Engine = OnnxEngine(settings) if settings.engine == "onnx" else OpenAiEngine(settings)

    def texts(self, utterances: Iterable[Samples]) -> list[str]:
        """What was said, without the utterances that are in doubt."""
        audible = (utterance * gain_for(float(abs(utterance).max())) for utterance in utterances)
        return [text for utterance in audible if (text := self._engine.transcribe(utterance).believed_text)]
