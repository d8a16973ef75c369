"""Follows the home's entities and the weather, and calls services."""

import asyncio
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from robot_agent.civil_time import Zone
from robot_agent.errors import InputError
from robot_agent.home.layout import Home
from robot_agent.messages import Forecast, ObjectState, Weather
from robot_agent.smart_home.home_assistant.entities import calls_for, domain_of, level_of, number_in, state_of
from robot_agent.smart_home.home_assistant.session import FAULTS, Session, connected, socket_url
from robot_agent.smart_home.hub import Reports

_SHORTEST_PAUSE_S, _LONGEST_PAUSE_S = 1.0, 15.0
_HAS_DAILY_FORECASTS = 1
_MOST_FORECASTS = 10


class HomeAssistant:
    """Connects, and reconnects, on a thread of its own."""

    def __init__(self, url: str, home: Home, complain: Callable[[str], None]) -> None:
        self._url, self._home, self._complain = socket_url(url), home, complain
        self.reports = Reports(occupancy={name: None for name, room in home.rooms.items() if room.entity})
        self._session: Session | None = None
        self._weather_entity: str | None = None
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_connected())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def is_connected(self) -> bool:
        return self._session is not None

    def switch(self, name: str, state: str | None, level: float | None) -> None:
        if (session := self._session) and (entity := self._home.objects[name].entity):
            for service, data in calls_for(entity, state, level):
                fields = {"domain": domain_of(entity), "service": service, "service_data": data}
                call = session.send("call_service", **fields, target={"entity_id": entity})
                asyncio.run_coroutine_threadsafe(call, self._loop)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(_SHORTEST_PAUSE_S)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    async def _keep_connected(self) -> None:
        pause_s = _SHORTEST_PAUSE_S
        while True:
            try:
                async with connected(self._url) as session:
                    await self._follow(session)
            except InputError as error:
                self._complain(str(error))
            except FAULTS:
                pass  # The node reports a link that is down.
            pause_s = _SHORTEST_PAUSE_S if self._session else min(2 * pause_s, _LONGEST_PAUSE_S)
            self._session = self._weather_entity = None
            self.reports.lose()
            await asyncio.sleep(pause_s)

    async def _follow(self, session: Session) -> None:
        await session.ask("subscribe_events", event_type="state_changed")
        for reported in await session.ask("get_states"):
            await self._take(session, reported)
        self._session = session
        while True:
            message = await session.next_message()
            event = message.get("event") or {}
            if message.get("success") is False:
                self._complain(f"Home Assistant refused a command ({message['error']['code']}); check the `entity`")
            elif "forecast" in event:
                self._take_forecasts(event["forecast"] or ())
            elif reported := event.get("data", {}).get("new_state"):
                await self._take(session, reported)

    async def _take(self, session: Session, reported: Mapping[str, Any]) -> None:
        entity = reported["entity_id"]
        for name, described in self._home.objects.items():
            if described.entity == entity and (state := state_of(described, reported)):
                self.reports.objects[name] = ObjectState(name, state, level_of(reported) if described.level else None)
        for name, room in self._home.rooms.items():
            if room.entity == entity:
                self.reports.sense_presence(name, reported["state"])
        if domain_of(entity) == "weather" and (self._home.weather_entity or self._weather_entity or entity) == entity:
            await self._take_weather(session, reported)

    async def _take_weather(self, session: Session, reported: Mapping[str, Any]) -> None:
        attributes, last = reported["attributes"], self.reports.weather
        if reported["state"] in ("unavailable", "unknown"):
            self.reports.weather = self._weather_entity = None
            return
        self.reports.weather = Weather(
            reported["state"], number_in(attributes, "temperature"), last.forecasts if last else ()
        )
        if self._weather_entity is None and attributes.get("supported_features", 0) & _HAS_DAILY_FORECASTS:
            await session.send("weather/subscribe_forecast", entity_id=reported["entity_id"], forecast_type="daily")
        self._weather_entity = reported["entity_id"]

    def _take_forecasts(self, days: Sequence[Mapping[str, Any]]) -> None:
        zone = Zone(self._home.timezone)
        forecasts = tuple(
            Forecast(
                zone.parse(each["datetime"]).date(),
                each.get("condition") or "",
                *(number_in(each, key) for key in ("temperature", "templow", "precipitation_probability")),
            )
            for each in days[:_MOST_FORECASTS]
        )
        if self.reports.weather:
            self.reports.weather = replace(self.reports.weather, forecasts=forecasts)
