"""A simulation on a memory file that has lived through some of its scenario goes on from there."""

from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from pathlib import Path

from robot_agent.civil_time import Zone
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Cue, Go, PutThing, SetDoors, SetObject, SetPosture
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items

_LASTING = (Go, SetPosture, PutThing, SetObject, SetDoors)


@dataclass(kw_only=True)
class _Stopped(Item):
    stored_as = "simulation stopped"
    at: datetime


def going_on(scenario: Scenario, memory: Path | None) -> Scenario:
    """Of the steps that are over, only those that leave the house changed are taken, at once."""
    if memory is None or not memory.is_file():
        return scenario
    with closing(Store(memory, create=False)) as store:
        times = [each.at for each in Items(store, _Stopped, follows=False)]
        ((newest_s,),) = store.query("SELECT max(ifnull(until_s, time_s)) FROM records WHERE source IN ('seen', 'did')")
    times += [datetime.fromtimestamp(newest_s, timezone.utc)] if newest_s else []
    if not times or max(times) < scenario.start:
        return scenario
    now = Zone(scenario.home.timezone).local(max(times))
    over = [Cue(now, cue.step) for cue in scenario.script if cue.at <= now and isinstance(cue.step, _LASTING)]
    script = (*over, *(cue for cue in scenario.script if cue.at > now))
    talks = tuple(talk for talk in scenario.talks if talk.at > now)
    return replace(scenario, start=now, until=max(now, scenario.until), script=script, talks=talks)


def note_stop(memory: Path, now: datetime) -> None:
    with closing(Store(memory, create=False)) as store, store.transaction():
        stops = Items(store, _Stopped, follows=False)
        stops.save(_Stopped(id=next((each.id for each in stops), 0), at=now))
