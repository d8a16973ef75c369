import pytest

from robot_agent.language.settings import LanguageSettings
from robot_agent.messages import ModelRequest

SCHEMA = {
    "type": "object",
    "properties": {
        "room": {"type": "string", "enum": ["kitchen", "living room", "entrée"]},
        "importance": {"type": "integer", "minimum": 1, "maximum": 10},
        "urgent": {"type": "boolean"},
    },
    "required": ["room", "importance", "urgent"],
    "additionalProperties": False,
}


@pytest.fixture(scope="session")
def small_model():
    return LanguageSettings(model="HuggingFaceTB/SmolLM2-135M-Instruct", threads=1)


@pytest.fixture(scope="session")
def request_for():
    def make(prompt="Smoke fills the kitchen.", system="Rate the event. Answer in JSON.", **changes):
        return ModelRequest("test", system, prompt, **{"schema": SCHEMA, "max_tokens": 120, **changes})

    return make
