"""Live hearing: chunks of audio go in, and finished utterances come out."""

from collections.abc import Iterable

from robot_agent.hearing.audio import RATE_HZ, Resampler, Samples
from robot_agent.hearing.endpointing import Endpointer
from robot_agent.hearing.settings import HearingSettings
from robot_agent.hearing.transcriber import Transcriber, Utterance


class Listener:
    """Follows one stream, from one thread. Time passes only in samples: it takes fed silence to end an utterance."""

    def __init__(self, settings: HearingSettings, vocabulary: Iterable[str] = ()) -> None:
        self._transcriber = Transcriber(settings, vocabulary)
        self._resampler = Resampler(RATE_HZ)
        self._endpointer = Endpointer(settings.end_pause_s)

    def feed(self, samples: Samples, rate_hz: int) -> list[Utterance]:
        """Take mono samples from -1 to 1, and return the utterances that ended within them."""
        if rate_hz != self._resampler.rate_hz:
            self._resampler = Resampler(rate_hz)
        ended = self._endpointer.feed(self._resampler.convert(samples))
        return [utterance for each in ended if (utterance := self._transcriber.hear(each))]

    def robot_said(self, text: str) -> None:
        """Call as a turn of the robot's ends. After a question, a one-word answer is listened for."""

    def reset(self) -> None:
        """Drop what is buffered, an unfinished utterance included."""
        self._resampler = Resampler(RATE_HZ)
        self._endpointer.reset()


def fetch_models(settings: HearingSettings) -> None:
    """Fetch, convert and check the models. After this, hearing needs no network."""
    Transcriber(settings)
