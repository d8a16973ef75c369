"""Tells the weather at home, where the smart home reports it."""

from dataclasses import dataclass
from datetime import timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.reading import Named
from robot_agent.dialogue.response import Response, declining, telling
from robot_agent.dialogue.timing import When

_HOLDS_FOR = timedelta(hours=3)
_MOST_DAYS = 3


class AskWeather(Act):
    intents = ("tool.weather",)
    where: Named | None = None
    when: When = When()


@dataclass
class Forecasts:
    picture: Picture

    @handles(AskWeather)
    def tell(self, turn: Turn, act: AskWeather) -> Response:
        weather, reported_at = self.picture.weather or (None, turn.now)
        if weather is None or turn.now - reported_at > _HOLDS_FOR:
            return declining("weather.no_source")
        if act.where and not act.where.known:
            return declining("weather.only_here")
        today = turn.now.date()
        days = act.when.dates() or [act.when.first_day(turn.now) or today]
        forecasts = [each for each in weather.forecasts if each.day in days and each.day >= today][:_MOST_DAYS]
        if act.when.unread or not (forecasts or days == [today]):
            return declining("weather.no_forecast")
        return telling("weather.told", current=weather if days == [today] else None, forecasts=forecasts, today=today)
