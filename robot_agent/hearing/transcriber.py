"""Utterances to words that can be believed, by whichever engine the settings name."""

from collections.abc import Iterable

from robot_agent.hearing.audio import Samples
from robot_agent.hearing.engine import Engine
from robot_agent.hearing.onnx_engine import OnnxEngine
from robot_agent.hearing.openai_engine import OpenAiEngine
from robot_agent.hearing.settings import HearingSettings


class Transcriber:
    def __init__(self, settings: HearingSettings) -> None:
        self._engine: Engine = OnnxEngine(settings) if settings.engine == "onnx" else OpenAiEngine(settings)

    def texts(self, utterances: Iterable[Samples]) -> list[str]:
        """What was said. Whisper finds words in any noise, so doubtful transcripts are left out."""
        transcripts = map(self._engine.transcribe, utterances)
        return [each.text for each in transcripts if not each.doubtful and any(map(str.isalnum, each.text))]
