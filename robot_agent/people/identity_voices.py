"""Puts names to voices."""

from collections.abc import Sequence
from functools import cached_property
from weakref import ref

from robot_agent.errors import ModelUnavailableError
from robot_agent.hearing.audio import Samples
from robot_agent.hearing.voiceprint import SpeakerEncoder, Voiceprint
from robot_agent.models.runtime import RuntimeSettings
from robot_agent.people.enrolment import Roster
from robot_agent.people.identity import Match, voice_limits


class VoiceNamer:
    """The model is loaded only once a voice is enrolled. Without it, nobody is named."""

    def __init__(self, roster: Roster, runtime: RuntimeSettings) -> None:
        self._roster, self._runtime = roster, runtime
        self._last: tuple[ref[Samples], Voiceprint | None] | None = None

    def prepare(self) -> None:
        """Load the model now, if it is needed, so that the first answer does not wait for it."""
        self._needed_encoder()

    def match(self, speech: Samples) -> Match:
        """One utterance, at 16 kHz."""
        encoder = self._needed_encoder()
        if not encoder:
            return Match()
        # A draft is matched in the speaker's pause, and again when it has become the utterance.
        if self._last is None or self._last[0]() is not speech:
            self._last = ref(speech), encoder.embed(speech)
        if not (voice := self._last[1]):
            return Match()
        limits = voice_limits(voice.speech_s, voice.snr_db)
        return self._roster.gallery("voice", encoder.kind).match(voice.embedding, limits)

    def _needed_encoder(self) -> SpeakerEncoder | None:
        return self._encoder if self._roster.has("voice") else None

    @cached_property
    def _encoder(self) -> SpeakerEncoder | None:
        try:
            return SpeakerEncoder(self._runtime)
        except ModelUnavailableError as error:
            self._roster.warn_once(f"voices are not recognised: {error}")
            return None


def sole_speaker(voices: Sequence[Match]) -> str | None:
    """The name that a recording's utterances agree on."""
    name = next((voice.name for voice in voices if voice.name), None)
    return None if name is None or any(voice.is_not(name) for voice in voices) else name
