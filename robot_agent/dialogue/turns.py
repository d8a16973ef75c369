"""Who speaks next in a group. A policy is a function that names a speaker, or gives None to end the talk."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from robot_agent.config import fold, unknown
from robot_agent.errors import InputError
from robot_agent.messages import Line
from robot_agent.plugins import load_function


@dataclass(frozen=True)
class Talk:
    """`chair` is the storyteller, director or host, and has no place in `seats`. `bid` asks how keen a seat is."""

    seats: tuple[str, ...]
    chair: str | None
    lines: tuple[Line, ...]
    bid: Callable[[str], float]


Policy = Callable[[Talk], str | None]


def round_robin(talk: Talk) -> str | None:
    if _all_passed(talk):
        return None
    if talk.chair and not (talk.lines and talk.lines[-1].speaker == talk.chair):
        return talk.chair
    return _next_in_line(talk)


def bidding(talk: Talk) -> str | None:
    """Nobody speaks twice running. In a tie, whoever has waited longest wins."""
    if talk.chair and not talk.lines:
        return talk.chair
    last = talk.lines[-1].speaker if talk.lines else None
    bids = {seat: talk.bid(seat) for seat in longest_silent(talk.seats, talk.lines) if seat != last}
    return max(bids, key=bids.__getitem__) if any(bid > 0 for bid in bids.values()) else None


def director(talk: Talk) -> str | None:
    """The chair speaks between turns, and ends the talk by asking nobody."""
    if talk.lines and talk.lines[-1].speaker == talk.chair:
        return talk.lines[-1].to
    return talk.chair


def microphone(talk: Talk) -> str | None:
    """It passes to whoever was asked. If nobody else was, it goes back to the host, or on to the next seat."""
    if _all_passed(talk):
        return None
    last = talk.lines[-1] if talk.lines else None
    if last and last.to not in (None, last.speaker):
        return last.to
    return talk.chair if talk.chair and not (last and last.speaker == talk.chair) else _next_in_line(talk)


_BUILT_IN: dict[str, Policy] = {policy.__name__: policy for policy in (round_robin, bidding, director, microphone)}


def load_policy(name: str, where: str, key: str) -> Policy:
    """A built-in policy, or the user's, whose mistakes then read as bad input."""
    if ":" not in name:
        if (policy := _BUILT_IN.get(fold(name).replace(" ", "_").replace("-", "_"))) is None:
            raise InputError(f"{where}: {unknown('policy', name, _BUILT_IN)}")
        return policy
    function = load_function(name, where, key)

    def checked(talk: Talk) -> str | None:
        try:
            speaker: str | None = function(talk)
        except Exception as error:
            raise InputError(f"{where}: {name} failed ({type(error).__name__}: {error}); correct it") from None
        if speaker not in (*talk.seats, talk.chair, None):
            raise InputError(f"{where}: {name} chose {str(speaker)[:40]!r}; have it return a seat, the chair or None")
        return speaker

    return checked


def longest_silent(people: Collection[str], lines: tuple[Line, ...]) -> list[str]:
    last_turns = {line.speaker: number for number, line in enumerate(lines)}
    return sorted(people, key=lambda name: last_turns.get(name, -1))


def _next_in_line(talk: Talk) -> str:
    return longest_silent(talk.seats, talk.lines)[0]


def _all_passed(talk: Talk) -> bool:
    latest = {line.speaker: line.text for line in talk.lines}
    return all(latest.get(seat) == "" for seat in talk.seats)
