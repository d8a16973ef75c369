"""A vision-language model behind an OpenAI-compatible server. The picture is sent to it."""

import base64
import io
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from robot_agent.errors import InputError
from robot_agent.language.server import ServerModel
from robot_agent.language.settings import LanguageSettings
from robot_agent.messages import ModelRequest
from robot_agent.vision.settings import VisionSettings

_LONG_SIDE_PX = 1024
_MOST_CHARS, _MOST_TOKENS, _DEADLINE_S = 240, 100, 60.0
_SCHEMA = {
    "type": "object",
    "properties": {"can_tell": {"type": "boolean"}, "answer": {"type": "string", "maxLength": _MOST_CHARS}},
    "required": ["can_tell", "answer"],
    "additionalProperties": False,
}


class ServerSight:
    def __init__(self, settings: VisionSettings, instruction: str) -> None:
        named = settings.sight_model if "sight_model" in settings.model_fields_set else None
        try:
            self._model = ServerModel(settings.sight, LanguageSettings(server_model=named), seed=0)
        except InputError as error:
            raise InputError(str(error).replace("--llm:", "vision.sight:")) from None
        self._instruction = instruction

    def answer(self, rgb: NDArray[np.uint8], wordings: Sequence[str], cancelled: Callable[[], bool]) -> str:
        picture, file = Image.fromarray(rgb), io.BytesIO()
        picture.thumbnail((_LONG_SIDE_PX, _LONG_SIDE_PX))
        picture.save(file, "JPEG", quality=90)
        url = f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"
        request = ModelRequest(
            "sight", self._instruction, wordings[0], _SCHEMA, _MOST_TOKENS, _DEADLINE_S, image_url=url
        )
        content = self._model.complete(request, cancelled).content
        return " ".join(content["answer"].split()) if content["can_tell"] else ""
