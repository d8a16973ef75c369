"""Words the responses to a turn as one reply, queues it, and keeps the robot facing whoever it talks with."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from itertools import count

from robot_agent.dialogue.history import Exchange
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.response import Response, declining
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.arbiter import Arbiter
from robot_agent.mind.conversation.exchanges import Exchanges
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.faculties.thoughts import Thoughts
from robot_agent.mind.intention import Intention, Priority, Proposal, Remark
from robot_agent.skills.commands import Result, WhyNot
from robot_agent.skills.moving import attend
from robot_agent.trace import Expression

_LINGER = timedelta(seconds=60)
_MOST_QUEUED = 8
_HOLD_NO_WORDS = ("messages.no_codes_for_guests", "talk.need_help", "people.choose", "people.who", "people.unknown")


@dataclass
class Replies:
    """`doing` is what the robot was about before it turned to talk."""

    clock: Clock
    stream: MemoryStream
    territory: Territory
    language: Language
    thoughts: Thoughts
    arbiter: Arbiter
    exchanges: Exchanges
    on_spoken_to: Callable[[str | None], None]
    doing: Intention | None = None
    _queued: dict[int, Remark] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._ids = count(1)
        self._held_since: datetime | None = None
        self.arbiter.on_spoken = self._spoken

    def say(self, response: Response, to: str | None) -> None:
        self.say_all([response], to)

    def say_all(self, responses: Sequence[Response], to: str | None) -> None:
        """A question comes last, and stays open."""
        exchange = self.exchanges.running.get(to)
        if exchange and exchange.held and responses:
            responses, exchange.held = [*responses, exchange.held], None
        if not responses:
            return
        if exchange and exchange.guards_code and not self.territory.picture.audience.is_trusted:
            responses = [each if each.key in _HOLD_NO_WORDS else _without_words(each) for each in responses]
        ordered, variant = sorted(responses, key=lambda each: each.question is not None), next(self._ids)
        texts = [
            self.language.to(to).say(each.key, **{"variant": variant, "follows": place > 0, **each.values})
            for place, each in enumerate(ordered)
        ]
        evidence = tuple(dict.fromkeys(memory_id for each in ordered for memory_id in each.evidence))
        asks = ordered[-1].question is not None or ordered[-1].asks
        if exchange and ordered[-1].question:
            exchange.asked = ordered[-1]
        text, declined = " ".join(dict.fromkeys(texts)), any(each.declined for each in ordered)
        draws_on = tuple(memory_id for each in ordered for memory_id in each.draws_on)
        self.queue(
            Reply(text, evidence, declined, asks, ordered[-1].wonders, draws_on), to, expression=ordered[0].expression
        )

    def queue(
        self, reply: Reply, to: str | None, priority: Priority = Priority.REQUEST, expression: Expression | None = None
    ) -> None:
        reply_id = next(self._ids)

        def ended(result: Result) -> None:
            self._queued.pop(reply_id, None)
            if result.why_not is WhyNot.WITHHELD:
                self.say(declining("talk.withheld"), to)

        key, records = f"reply {reply_id}", (*reply.evidence, *reply.draws_on)
        exchange = self.exchanges.running.get(to)
        self._queued[reply_id] = Remark(
            key,
            priority,
            reply.text,
            to,
            records,
            reply.declined,
            on_end=ended,
            asks=reply.asks,
            expression=expression,
            line=exchange.line if exchange else None,
        )
        while len(self._queued) > _MOST_QUEUED:
            del self._queued[next(iter(self._queued))]
        self.stream.touch(reply.evidence, self.clock.now)
        if exchange:
            exchange.last_reply, exchange.focus = reply, reply.evidence or exchange.focus

    def clear(self) -> None:
        self._queued.clear()

    def hush(self) -> None:
        self.clear()
        self.arbiter.hush()

    def propose(self) -> Iterable[Proposal]:
        remark, running, present = self.arbiter.remark, self.arbiter.intention, self.territory.picture.present
        if running and running.key != "attend":
            self.doing = running
        yield from self._queued.values()
        yield from self._hold()
        if remark and remark.to in present and not remark.key.startswith("greet"):
            yield self._attending(
                Priority.HAZARD if remark.priority is Priority.HAZARD else Priority.SPEAKING, remark.to
            )
        for person, exchange in self.exchanges.running.items():
            if person in present and not self.clock.is_due(exchange.active_at + _LINGER):
                is_asking = exchange.last_reply is not None and exchange.last_reply.asks
                yield self._attending(Priority.SPEAKING if is_asking else Priority.COURTESY, person)

    def _hold(self) -> Iterable[Remark]:
        """One short word, when a person is left waiting for the model."""
        purpose, since = self.thoughts.awaited or ("", None)
        if since and since != self._held_since and not self._queued:
            key = "company.holding_talk" if purpose == "small_talk" else "company.holding"
            text = self.language.say(key, variant=since.minute)
            yield Remark("holding", Priority.REQUEST, text, None, on_end=partial(self._held, since), is_a_turn=False)

    def _held(self, since: datetime, _: Result) -> None:
        self._held_since = since

    def _attending(self, priority: Priority, person: str | None) -> Intention:
        return Intention(
            "attend", priority, self.language.say("talk.attending"), partial(attend, self.territory, person)
        )

    def _spoken(self, remark: Remark) -> None:
        """Whatever the robot says to someone opens an exchange with them."""
        self.on_spoken_to(remark.to)
        if not remark.key.startswith("greet"):
            exchange = self.exchanges.running.setdefault(remark.to, Exchange(self.clock.now))
            exchange.active_at = self.clock.now
            if not remark.key.startswith("reply"):
                exchange.last_reply = Reply(remark.text, remark.evidence, remark.declined, remark.asks, remark.wonders)
                exchange.focus = remark.evidence or exchange.focus


def _without_words(response: Response) -> Response:
    if response.question or response.declined:
        return declining("talk.not_aloud_asking")
    return Response("talk.not_aloud")
