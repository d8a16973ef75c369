"""The dashboard's routes on a million memories, beside a thousand. The family's page after a year, beside a week.

`python -m bench.dashboard [family]`
"""

import shutil
import statistics
import sys
import tempfile
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from bench.scale import QUERIES, grow, median_ms
from bench.weeks import MONDAY, Household
from bench.year import daily_life
from robot_agent.dashboard.family import links
from robot_agent.dashboard.server import serving
from robot_agent.dashboard.source import Source
from robot_agent.home.layout import load_home
from robot_agent.profile import Profile
from robot_agent.simulation.session import open_simulation
from robot_agent.store.database import Store

DAYS = (7, 365)
OPENINGS = 5
SIZES = (1000, 1_000_000)
ROUTES = {
    "the house and the talk": ["state"] * 7,
    "the plan and commitments": ["today"] * 7,
    "a page of the stream": ["memories", "memories?kind=reflection", *(f"memories?id={n}" for n in range(500, 505))],
    "a person": ["people?name=Omar"] * 7,
    "a search": [f"memories?query={query}" for query in QUERIES],
}


def times_ms(memory: Path) -> dict[str, float]:
    with (
        serving(Source(load_home("cottage"), "Pip", memory, "en"), "127.0.0.1", 0, Profile(), False) as link,
        httpx.Client(base_url=f"{link}api/", params={"at": "2030-01-01T00:00"}, trust_env=False, timeout=300) as client,
    ):

        def get(route: str) -> None:
            client.get(httpx.URL(route).path, params=httpx.URL(route).params).raise_for_status()

        times = {"the first page, while the index loads": median_ms(get, ["memories"])}
        get("memories?query=ready")
        return times | {name: median_ms(get, routes) for name, routes in ROUTES.items()}


class Stopped(Source):
    """A memory file, at the time when its simulation stopped."""

    at: datetime

    def now(self) -> datetime:
        return self.at


def opening_ms(source: Source, key: str) -> list[float]:
    """From asking for the link until the headline shows, each time in a browser with nothing cached."""
    with serving(source, "127.0.0.1", 0, Profile(), False) as link, sync_playwright() as playwright:
        browser, times = playwright.chromium.launch(executable_path=shutil.which("chromium")), []
        for _ in range(OPENINGS):
            page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
            page.goto(f"{link}family/#{key}", wait_until="commit")
            page.locator("#headline .banner").wait_for()
            times.append(page.evaluate("performance.now()"))
        return times


def family_page(memory: Path) -> None:
    household, medians_ms = Household(0, DAYS[-1]), []
    cues, _ = daily_life(household, DAYS[-1])
    doses = "Remind me every day at eight in the evening to take my tablets."
    cues += household.telling(household.residents[0].name, doses, MONDAY + timedelta(hours=19))
    scenario = household.scenario(MONDAY, MONDAY + timedelta(days=DAYS[-1]), cues)
    with open_simulation(scenario, Profile(), llm="none", memory=memory) as simulation:
        for days in DAYS:
            simulation.run(MONDAY + timedelta(days=days - 1, hours=22))
            with closing(Store(memory, create=False)) as store:
                key, ((count,),) = links.make(store, "Carer", "carer"), store.query("SELECT count(*) FROM records")
            source = Stopped(scenario.home, simulation.robot, memory)
            source.at = simulation.now.replace(tzinfo=None)
            first_ms, *rest_ms = opening_ms(source, key)
            medians_ms.append(statistics.median(rest_ms))
            print(
                f"after {days} days, {count:,} memories: opens in {medians_ms[-1]:.0f} ms (1,000), first {first_ms:.0f}"
            )
    print(f"a year against a week: {medians_ms[1] / medians_ms[0]:.1f}x")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        family_page(Path(folder) / "year.db")
    if sys.argv[1:] == ["family"]:
        return
    with tempfile.TemporaryDirectory() as folder:
        memory, measured = Path(folder) / "memory.db", []
        for first, last in zip((0, *SIZES), SIZES, strict=False):
            grow(memory, first, last)
            measured.append(times_ms(memory))
    for name, small_ms in measured[0].items():
        print(f"{name:38} {small_ms:6.1f} ms, {measured[1][name]:6.1f} ms: {measured[1][name] / small_ms:.1f}x")


if __name__ == "__main__":
    main()
