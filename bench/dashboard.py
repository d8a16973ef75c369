"""The dashboard's routes on a million memories, beside the same on a thousand."""

import tempfile
from pathlib import Path

import httpx

from bench.scale import QUERIES, grow, median_ms
from robot_agent.dashboard.server import serving
from robot_agent.dashboard.source import Source
from robot_agent.home.layout import load_home
from robot_agent.speech.settings import SpeechSettings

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
        serving(Source(load_home("cottage"), "Pip", memory), "127.0.0.1", 0, SpeechSettings(), False) as link,
        httpx.Client(base_url=f"{link}api/", params={"at": "2030-01-01T00:00"}, trust_env=False, timeout=300) as client,
    ):

        def get(route: str) -> None:
            client.get(httpx.URL(route).path, params=httpx.URL(route).params).raise_for_status()

        times = {"the first page, while the index loads": median_ms(get, ["memories"])}
        get("memories?query=ready")
        return times | {name: median_ms(get, routes) for name, routes in ROUTES.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        memory, measured = Path(folder) / "memory.db", []
        for first, last in zip((0, *SIZES), SIZES, strict=False):
            grow(memory, first, last)
            measured.append(times_ms(memory))
    for name, small_ms in measured[0].items():
        print(f"{name:38} {small_ms:6.1f} ms, {measured[1][name]:6.1f} ms: {measured[1][name] / small_ms:.1f}x")


if __name__ == "__main__":
    main()
