"""Words responses from a folder of YAML files. `FILE.KEY` is a Jinja template, or a list of variants."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, Template
from ruamel.yaml import YAML

# The familiar and the formal way to say something: «du|Sie».
_FORMS = re.compile(r"«([^«»|]*)\|([^«»]*)»")


class Phrasebook:
    def __init__(self, folder: Path, filters: Mapping[str, Callable[..., Any]], *, is_formal: bool = False) -> None:
        self._form = 2 if is_formal else 1
        self._environment = Environment(undefined=StrictUndefined)
        self._environment.filters.update(filters)
        self._environment.globals["say"] = self.say
        self._folder = folder
        self._files: dict[str, dict[str, str | list[str]]] = {}
        self._templates: dict[str, list[Template]] = {}

    @property
    def keys(self) -> list[str]:
        return [f"{file.stem}.{key}" for file in sorted(self._folder.glob("*.yaml")) for key in self._file(file.stem)]

    def templates(self, key: str) -> list[Template]:
        if key not in self._templates:
            self._templates[key] = [self._environment.from_string(source) for source in self.sources(key)]
        return self._templates[key]

    def variants(self, key: str, /, **values: Any) -> list[str]:
        return [self.say(key, variant, **values) for variant in range(len(self.sources(key)))]

    def say(self, key: str, /, variant: int = 0, **values: Any) -> str:
        """Values are only ever filled in, so people's words cannot act as a template."""
        templates = self.templates(key)
        text = " ".join(templates[variant % len(templates)].render(values).split())
        # A template that ends on an empty value leaves a space before its last mark.
        return f"{text[:-2]}{text[-1]}" if text.endswith((" .", " ?")) else text

    def sources(self, key: str) -> list[str]:
        stem, _, name = key.partition(".")
        entry = self._file(stem)[name]
        return [
            _FORMS.sub(lambda forms: forms[self._form], each) for each in ([entry] if isinstance(entry, str) else entry)
        ]

    def _file(self, stem: str) -> dict[str, str | list[str]]:
        """Read when first needed, since reading them all would slow every start."""
        if stem not in self._files:
            self._files[stem] = YAML(typ="safe").load(self._folder / f"{stem}.yaml")
        return self._files[stem]
