"""Opens a voice, which says numbers as its language does."""

from robot_agent import locales
from robot_agent.speech.settings import SpeechSettings
from robot_agent.speech.voice import Voice


def open_voice(settings: SpeechSettings) -> Voice:
    voice = Voice(settings)
    if voice.language in locales.available():
        voice.as_spoken = locales.module(voice.language, "pronouncing").as_spoken
    return voice
