"""Works out sums with simpleeval, and converts units with pint."""

import ast
import math
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from simpleeval import DEFAULT_OPERATORS, InvalidExpression, SimpleEval

from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.values import Conversion, Sum

# In floats, a huge power overflows at once.
_OPERATORS = {**DEFAULT_OPERATORS, ast.Pow: math.pow}


class Calculate(Act):
    intents = ("tool.calculate",)
    problem: Sum | Conversion | None = None


@dataclass
class Sums:
    _answers: dict[str | None, float] = field(default_factory=dict)

    @handles(Calculate)
    def calculate(self, turn: Turn, act: Calculate) -> Response:
        if isinstance(act.problem, Conversion):
            return _convert(act.problem)
        if act.problem is None:
            return declining("sums.unread")
        names = {"last": self._answers[turn.speaker]} if turn.speaker in self._answers else {}
        try:
            answer = float(SimpleEval(_OPERATORS, {}, names).eval(act.problem.expression))
        except OverflowError:
            answer = math.inf
        except (ZeroDivisionError, ValueError):
            return declining("sums.no_answer", words=act.problem.words)
        except (InvalidExpression, SyntaxError, TypeError):
            return declining("sums.unread")
        if not math.isfinite(answer):
            return declining("sums.too_big")
        self._answers[turn.speaker] = answer
        return telling("sums.answer", words=act.problem.words, answer=answer)


def _convert(conversion: Conversion) -> Response:
    try:
        answer, imperial = (_converted(each) for each in (conversion, conversion.imperial or conversion))
    except TypeError:
        return declining("sums.unlike_units")
    if not math.isfinite(answer):
        return declining("sums.too_big")
    other = None if math.isclose(answer, imperial) else imperial
    return telling("sums.converted", conversion=conversion, answer=answer, imperial=other)


def _converted(conversion: Conversion) -> float:
    return sum(float(_registry().Quantity(*amount).to(conversion.unit).magnitude) for amount in conversion.amounts)


@cache
def _registry() -> Any:
    """It takes a moment and some megabytes, which most homes never need."""
    from pint import UnitRegistry

    return UnitRegistry()
