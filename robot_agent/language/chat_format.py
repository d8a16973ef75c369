"""Lays a request out in the model's own chat template, keeping people's words apart from its markers."""

import re

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from robot_agent.language.llama_context import LlamaContext

_SYSTEM, _PROMPT = "SYSTEM-TEXT-HERE", "PROMPT-TEXT-HERE"
_CHATML = f"<|im_start|>system\n{_SYSTEM}<|im_end|>\n<|im_start|>user\n{_PROMPT}<|im_end|>\n<|im_start|>assistant\n"
_NO_THINKING = "<think>\n\n</think>\n"


class ChatFormat:
    """The template is rendered once, around placeholders, so it never sees what anyone said."""

    def __init__(self, llama: LlamaContext) -> None:
        self._llama = llama
        parts = re.split(f"{_SYSTEM}|{_PROMPT}", _render(llama))
        self._opening, self._between, self._closing = (llama.tokenize(part.encode(), special=True) for part in parts)
        if llama.needs_start_token and self._opening[:1] != [llama.start_token]:
            self._opening.insert(0, llama.start_token)

    def prefix(self, system: str) -> list[int]:
        return [*self._opening, *self._plain(system), *self._between]

    def turn(self, prompt: str) -> list[int]:
        return [*self._plain(prompt), *self._closing]

    def _plain(self, text: str) -> list[int]:
        tokens = []
        for token in self._llama.tokenize(text.encode(errors="replace")):
            piece = self._llama.pieces[token]
            # llama.cpp matches user-defined markers, such as <tool_call>, even in plain text. They are spelled out.
            if token in self._llama.special_tokens and piece.strip():
                spelled = (
                    part for char in piece.decode(errors="ignore") for part in self._llama.tokenize(char.encode())
                )
                tokens += [part for part in spelled if part not in self._llama.special_tokens]
            else:
                tokens.append(token)
        return tokens


def _render(llama: LlamaContext) -> str:
    with_system = [{"role": "system", "content": _SYSTEM}, {"role": "user", "content": _PROMPT}]
    without_system = [{"role": "user", "content": f"{_SYSTEM}\n\n{_PROMPT}"}]
    markers = {"bos_token": llama.start_token, "eos_token": llama.end_token}
    variables = {name: llama.pieces[token].decode(errors="replace") for name, token in markers.items() if token >= 0}
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    for messages in (with_system, without_system):
        try:
            template = environment.from_string(llama.chat_template)
            text = template.render(messages=messages, add_generation_prompt=True, enable_thinking=False, **variables)
        except (TemplateError, TypeError):
            continue
        if re.findall(f"{_SYSTEM}|{_PROMPT}", text) == [_SYSTEM, _PROMPT]:
            return text
    # SmolLM3's template ends here, as it wants today's date. With no empty thought to start from, it thinks aloud.
    return _CHATML + (_NO_THINKING if "</think>" in llama.chat_template else "")
