"""The results of an evaluation, as a table and as JUnit XML."""

from collections.abc import Sequence
from itertools import chain
from xml.etree import ElementTree

from robot_agent.simulation.evaluation import Result


def table(results: Sequence[Result]) -> str:
    """Markdown. The seeds of a row are added up, and each model and ablation ends with its total."""
    groups: dict[tuple[str, str], dict[str, list[Result]]] = {}
    for result in results:
        trial = result.trial
        groups.setdefault((trial.model, ", ".join(trial.without)), {}).setdefault(trial.name, []).append(result)
    rows = [["Scenario", "Model", "Without", "Held", "Runs passed", "Model calls", "Seconds"]]
    for condition, by_name in groups.items():
        for name, runs in [*by_name.items(), ("(all)", list(chain(*by_name.values())))]:
            held = [verdict.passed for run in runs for verdict in run.verdicts]
            counts = [f"{sum(held)}/{len(held)}", f"{sum(run.passed for run in runs)}/{len(runs)}"]
            costs = [str(sum(run.model_calls for run in runs)), f"{sum(run.took_s for run in runs):.0f}"]
            rows.append([_plain(name).replace("|", "\\|"), *condition, *counts, *costs])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)


def junit(results: Sequence[Result]) -> str:
    """A suite for each run, and a case for each expectation."""
    root = ElementTree.Element("testsuites", name="robot-agent eval")
    for result in results:
        trial = result.trial
        without = f", without {' and '.join(trial.without)}" if trial.without else ""
        name = _plain(f"{trial.name} ({trial.model}, seed {trial.seed}{without})")
        cases = [
            (verdict.condition.describe(), "" if verdict.passed else f"{verdict.matches} events matched")
            for verdict in result.verdicts
        ]
        if result.unrecorded:
            cases.append(("the recording has every model call", f"{result.unrecorded} are missing; record it again"))
        suite = ElementTree.SubElement(root, "testsuite", name=name, time=f"{result.took_s:.2f}", errors="0")
        suite.attrib |= {"tests": str(len(cases)), "failures": str(sum(bool(problem) for _, problem in cases))}
        for title, problem in cases:
            case = ElementTree.SubElement(suite, "testcase", classname=name, name=_plain(title))
            if problem:
                ElementTree.SubElement(case, "failure", message=problem)
    root.attrib |= {key: str(sum(int(suite.attrib[key]) for suite in root)) for key in ("tests", "failures")}
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _plain(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
