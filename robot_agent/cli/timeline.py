"""Shows a run as it goes: what the robot heard, thought, planned and said, and where it went."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from robot_agent import trace
from robot_agent.cli.output import printable
from robot_agent.messages import InnerVoice
from robot_agent.simulation import script
from robot_agent.simulation.conditions import Verdict
from robot_agent.simulation.runner import Happening

_LABEL_WIDTH = 9
_MARGIN_WIDTH = len("00:00:00  ") + _LABEL_WIDTH + 1
_MEMORY_LOOKS = {"reflection": ("thought", "magenta"), "plan": ("planned", "blue")}


class _Line(NamedTuple):
    label: str
    text: str
    style: str
    aside: str = ""


class Timeline:
    """Prints `Text` objects only, so nothing that a person says is taken for markup."""

    def __init__(self, robot: str, *, talk_only: bool = False, names_agents: bool = False) -> None:
        self._console = Console(highlight=False, soft_wrap=True)
        self._robot = robot
        self._talk_only, self._names_agents = talk_only, names_agents
        self._day: date | None = None
        self._last_time: datetime | None = None
        self._just_heard: list[str] = []

    def introduce(self, people: Mapping[str, str | None]) -> None:
        places = [f"{name} is {f'in the {room}' if room else 'away'}" for name, room in people.items()]
        self.note(". ".join([f"{self._robot} is on its dock", *places]) + ".")

    def note(self, text: str, style: str = "") -> None:
        self._console.print(Text(self._shown(text), style))

    def show(self, item: trace.TraceEntry | Happening) -> None:
        line = _happening_line(item, self._names_agents) if isinstance(item, Happening) else self._entry_line(item)
        if line is None:
            return
        if item.time.date() != self._day and not self._talk_only:
            self._day = item.time.date()
            self._console.print()
            self.note(f"{item.time:%A} {item.time.day} {item.time:%B %Y}", "bold underline")
        second = item.time.replace(microsecond=0)
        clock = "" if second == self._last_time else f"{second:%H:%M:%S}"
        self._last_time = second
        body = Text.assemble((self._shown(line.text), line.style), (self._shown(f"  {line.aside}").rstrip(), "dim"))
        margin = Text.assemble((f"{clock:10}", "dim"), (f"{line.label:{_LABEL_WIDTH}} ", line.style))
        wraps = self._console.is_terminal
        for row in body.wrap(self._console, max(20, self._console.width - _MARGIN_WIDTH)) if wraps else [body]:
            self._console.print(margin + row)
            margin = Text(" " * _MARGIN_WIDTH)

    def show_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        if not verdicts:
            return
        self._console.print()
        for verdict in verdicts:
            mark = ("PASS  ", "green") if verdict.passed else ("FAIL  ", "bold red")
            self._console.print(Text.assemble(mark, self._shown(verdict.condition.describe())))
            for entry in () if verdict.passed else verdict.examples:
                self.note(
                    f"      happened {entry.time:%a %H:%M:%S}  {getattr(entry.event, 'text', '')}".rstrip(), "dim"
                )
        self.note(f"{sum(verdict.passed for verdict in verdicts)} of {len(verdicts)} expectations held.", "bold")

    def _shown(self, text: str) -> str:
        """One line that this console can encode."""
        encoding = self._console.encoding
        return printable(text).replace("\n", " ").encode(encoding, "replace").decode(encoding)

    def _entry_line(self, entry: trace.TraceEntry) -> _Line | None:
        """Among several agents each line says whose it is, and what they hear and note is left out."""
        line = self._event_line(entry.event, entry.robot)
        if line is None or not self._names_agents or line.label == "said":
            return line._replace(style="cyan") if line and entry.resident else line
        is_minor = line.label in ("heard", "noted", "model") or (entry.resident and line.label == "entered")
        return None if is_minor else line._replace(text=f"{entry.robot}: {line.text}")

    def _event_line(self, event: trace.Event, agent: str) -> _Line | None:
        match event:
            case trace.SaidEvent(text, to, heard_by, evidence):
                aside = _cited(evidence) if heard_by else "(nobody is there to hear)"
                return _Line("said", f'{agent}{f" to {to}" if to else ""}: "{text}"', "bold green", aside)
            case trace.GoalEvent(room=room, reason=reason):
                return _Line("set off", f"for the {room}", "yellow", f"({reason})" if reason else "")
            case trace.EnteredEvent(room):
                return _Line("entered", f"the {room}", "yellow")
            case trace.GaveUpEvent(doing, reason):
                return _Line("gave up", doing, "yellow", f"({reason})")
            case trace.DockedEvent():
                return _Line("docked", "and is charging", "yellow")
            case trace.AlertEvent(text):
                return _Line("ALERT", text, "bold red")
            case trace.NoticeEvent(kind, text):
                return _Line("notice", text, "bold magenta", f"({kind.replace('_', ' ')})")
        return None if self._talk_only else self._inner_line(event)

    def _inner_line(self, event: trace.Event) -> _Line | None:
        match event:
            case trace.HeardEvent(speaker, text):
                self._just_heard = [*self._just_heard[-3:], text]
                return _Line("heard", f'{speaker or "Someone"}: "{text}"', "bold cyan")
            case trace.MemoryEvent(id=number, kind=kind, text=text, evidence=evidence):
                if kind in _MEMORY_LOOKS:
                    label, style = _MEMORY_LOOKS[kind]
                    return _Line(label, text, style, f"#{number} {_cited(evidence)}")
                return _Line("noted", "those words" if text in self._just_heard else text, "dim", f"#{number}")
            case trace.ModelCallEvent(purpose, prompt_tokens, output_tokens):
                return _Line("model", purpose, "dim", f"({prompt_tokens} tokens in, {output_tokens} out)")
        return None


def _cited(evidence: Sequence[int]) -> str:
    return f"(from {', '.join(f'#{number}' for number in evidence)})" if evidence else ""


def _happening_line(happening: Happening, with_speech: bool) -> _Line | None:
    match happening.step:
        case script.Go(who, room):
            text = f"{who} goes to the {room}." if room else f"{who} goes out."
        case script.Speak(who, words) if with_speech:
            return _Line("said", f'{who}: "{words}"', "bold cyan")
        case script.Speak(who, words) if happening.unheard:
            text = f'{who} says, out of earshot: "{words}"'
        case script.SetPosture(who, posture):
            text = f"{who} gets up." if posture == "upright" else f"{who} lies on the {posture}."
        case script.PutThing(label, room):
            text = f"The {label} is in the {room}." if room else f"The {label} is out of the house."
        case script.SetObject(name, state):
            text = f"The {name} is now {state}."
        case script.SetBattery(fraction):
            text = f"The battery is at {fraction:.0%}."
        case script.SetDoors(room, shut):
            text = f"The {room} is {'shut off' if shut else 'open again'}."
        case script.Inject(InnerVoice(goal)):
            text = f'An inner voice says: "{goal}"'
        case script.Restart():
            text = "The robot loses power and starts again from its memory file."
        case _:
            return None
    return _Line("house", text, "italic")
