"""How the time of a simulated day grows from 5 to 50 generative residents, without a language model."""

import multiprocessing
import time
from dataclasses import replace
from datetime import timedelta

from robot_agent.profile import Profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

SIZES = (5, 10, 25, 50)


def crowd_of(size: int):
    """The residence's first residents. Beyond its 25, each has a double."""
    town = load_scenario("residence")
    names = [(name + suffix, name, suffix) for suffix in ("", "ko") for name in town.characters][:size]
    people = {name: town.people[model] for name, model, _ in names}
    characters = {}
    for name, model, suffix in names:
        knows = tuple(other + suffix for other in town.characters[model].knows if other + suffix in people)
        characters[name] = town.characters[model].model_copy(
            update={"knows": knows, **({"wishes": ()} if suffix else {})}
        )
    home = town.home.model_copy(update={"residents": dict.fromkeys(people, "resident")})
    return replace(town, home=home, people=people, characters=characters, until=town.start + timedelta(hours=23))


def day_of(size: int) -> tuple[float, int]:
    with open_simulation(crowd_of(size), Profile(), llm="none") as simulation:
        started_s = time.process_time()
        lines = sum(entry.event.name == "said" for entry in simulation.run())
        return time.process_time() - started_s, lines


def main() -> None:
    smallest_s = None
    for size in SIZES:
        # In a process of its own, or the larger would find the smaller's embeddings cached.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            took_s, lines = pool.apply(day_of, (size,))
        each_s = took_s / size
        smallest_s = smallest_s or each_s
        print(
            f"{size:2} residents: {each_s * size:5.1f} s, {each_s:.2f} s each, "
            f"{each_s / smallest_s:.2f}x that of {SIZES[0]}; {lines} lines spoken",
            flush=True,
        )


if __name__ == "__main__":
    main()
