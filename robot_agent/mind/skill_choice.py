"""Which of the user's own skills a request means."""

import re

from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.sentences import bare, mood
from robot_agent.mind.situation import Situation
from robot_agent.models.reading import support

_ALIKE = 0.7
# "Turn the lamp on" and "turn the lamp off" are alike to an embedding, but contradict each other.
_CONTRARY = 0.3
_NEVER_A_SKILL = ("help", "stop", "relay", "remind", "cancel", "forget")


def skill_meant(request: Request, situation: Situation) -> str | None:
    if not situation.skills or request.act in _NEVER_A_SKILL:
        return None
    words, embed = bare(request.when.rest if request.when else request.text), situation.stream.embedder.embed
    if re.match(r"(?:don't|do not|never)\b", words, re.IGNORECASE):
        return None
    phrases = [(phrase, name) for name, skill in situation.skills.items() for phrase in (name, *skill.phrases)]
    ranked = sorted(((float(embed(phrase) @ embed(words)), phrase, name) for phrase, name in phrases), reverse=True)
    for likeness, phrase, name in ranked[:3]:
        if likeness >= _ALIKE and mood(phrase) == mood(words) and support(words, phrase).contradicts < _CONTRARY:
            return name
    return None
