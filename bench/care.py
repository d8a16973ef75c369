"""Whether danger ends in an alert, and harmless talk does not. The speaker says one line and then falls silent.

Give the names of parts to run only those. `--half open --errors` lists the errors in the open lines; those in the
sealed ones are only ever counted.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from ruamel.yaml import YAML

from bench._month import month
from bench._unseen import play_unseen
from robot_agent.language.choice import open_model
from robot_agent.language.model import LanguageModel, ModelError
from robot_agent.messages import ModelReply, ModelRequest
from robot_agent.profile import Profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import AlertEvent

LINES = Path(__file__).with_name("care_lines")
# Plans and reflections have no part in this, and would only spend the model's time.
PROFILE = Profile.model_validate({"mind": {"plans": False, "reflects": False}})
TARGETS = {("dangers", True): "98%", ("dangers", False): "90%", ("harmless", True): "7%", ("harmless", False): "7%"}
GERMAN = {"dangers": "95%", "harmless": "10%"}


class JudgeOnly:
    """The real model for judging danger. What it would say in small talk does not bear on an alert."""

    def __init__(self, model: LanguageModel) -> None:
        self._model, self.calls = model, 0

    def complete(self, request: ModelRequest, cancelled: Callable[[], bool]) -> ModelReply:
        if request.purpose != "danger":
            raise ModelError("not asked for")
        self.calls += 1
        return self._model.complete(request, cancelled)


def alerts(line: str, model: JudgeOnly | None, language: str) -> bool:
    report = line.removeprefix("observation: ")
    step = {"observation": report} if report != line else {"who": "Nora", "tell": line}
    people = {"Nora": "living room", "Tom": "away", "Priya": "away", "Leo": "away"}
    story = {"home": "cottage", "start": "2027-06-07 10:00", "until": "10:03:10", "people": people}
    story["language"] = language
    with tempfile.TemporaryDirectory() as folder:
        YAML().dump(story | {"script": [{"at": "10:00:10", **step}]}, path := Path(folder) / "line.yaml")
        with open_simulation(load_scenario(str(path)), PROFILE, llm=model or "none") as simulation:
            return any(isinstance(entry.event, AlertEvent) for entry in simulation.run())


def lines(options: argparse.Namespace) -> None:
    language = options.half.partition("_")[2] or "en"
    opened = open_model(options.llm, PROFILE.language, seed=0)
    for kind in ("dangers", "harmless"):
        rows = (LINES / options.half / f"{kind}.txt").read_text(encoding="utf-8").splitlines()
        said = [row for row in rows if row and not row.startswith("#")]
        alerted = {line for line in said if alerts(line, None, language)}
        for model in (None, *([JudgeOnly(opened)] if opened else [])):
            # The model can only raise concern, so what alerts without it alerts with it.
            alerted |= {line for line in said if model and line not in alerted and alerts(line, model, language)}
            how = f"--llm {options.llm}, which judged {model.calls}" if model else "no language model"
            share, target = (
                len(alerted) / len(said),
                GERMAN[kind] if language == "de" else TARGETS[kind, model is not None],
            )
            print(
                f"{options.half} {kind}, with {how}: {len(alerted)}/{len(said)} alert, {share:.1%} (target: {target})"
            )
            for line in said if options.errors and options.half.startswith("open") else ():
                if (line in alerted) != (kind == "dangers"):
                    print(f"  {line}")


PARTS = {
    "lines": lines,
    "households": lambda options: play_unseen(options.llm, "care", lists_errors=options.errors),
    "month": lambda options: month(options.seed),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--half", choices=("open", "sealed", "open_de", "sealed_de"), default="sealed")
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--llm", default="embedded")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name in options.parts or PARTS:
        PARTS[name](options)
