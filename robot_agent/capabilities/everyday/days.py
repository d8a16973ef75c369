"""Says on which day something falls, and how far off that is."""

from dataclasses import dataclass
from datetime import date

from robot_agent.capabilities.questions.asking import Questions
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.timing import When
from robot_agent.memory.stream import MemoryStream


class CountDays(Act):
    intents = ("tool.calculate.days",)
    what: str = ""
    when: When = When()


@dataclass
class Days:
    stream: MemoryStream
    language: Language
    questions: Questions

    @handles(CountDays)
    def count(self, turn: Turn, act: CountDays) -> Response:
        today = turn.now.date()
        if not (act.what or act.when.unread or act.when.impossible) and (day := act.when.first_day(turn.now)):
            return telling("sums.days", day=day, today=today)
        subject = act.what or act.when.unread
        told = self.questions.answer(
            turn, self.language.say("questions.when_is", what=subject) if subject else act.text
        )
        if told.declined:
            return declining("sums.no_day")
        day = self._day_in(told)
        return telling("sums.days", told.evidence, day=day, today=today) if day and day >= today else told

    def _day_in(self, told: Response) -> date | None:
        memories = self.stream.get_many(told.evidence[:1])
        days = [self.language.find_when(each.text, each.time)[0].days for each in memories]
        return days[0][0] if days and days[0] else None
