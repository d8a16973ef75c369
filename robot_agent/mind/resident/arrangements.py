"""What residents arrange between them: gatherings, favours and companions."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import Request
from robot_agent.locales.en.wording.sentences import as_sentence, tidy
from robot_agent.locales.en.wording.time_phrases import moment_phrase
from robot_agent.dialogue.time_words import read_time
from robot_agent.memory.record import Memory
from robot_agent.memory.words import mentions
from robot_agent.mind.resident.day import Activity, Day, Firmness, activity_of
from robot_agent.mind.resident.news import News
from robot_agent.mind.situation import Situation
from robot_agent.mind.faculties.thoughts import Content, one_line
from robot_agent.store.items import Item, Items

COME, COME_ALONG, LEND_A_HAND = (
    "Would you like to come?",
    "Would you like to come with me?",
    "Could you lend me a hand?",
)
_RESOLVE = re.compile(
    r"^(?:you|i)(?:'d| would)?(?: really)? (?:should|want to|like to|wish to|plan to) ", re.IGNORECASE
)
_GATHERS = re.compile(r"\b(?:hold|host|throw|organi[sz]|invit|party|everyone|guests)", re.IGNORECASE)
_NEEDS_HELP = re.compile(r"\b(?:help|a hand)\b", re.IGNORECASE)
_EVENT_LASTS = timedelta(hours=2)
_FAVOUR_LASTS = timedelta(minutes=30)
_ERRAND_LASTS = timedelta(minutes=5)
_WISH_IMPORTANCE = 8
# In the units of a cosine, by which code weighs an invitation against a pastime where the model does not.
_FOR_A_FRIEND, _FOR_COMPANY = 0.15, 0.05


@dataclass(kw_only=True)
class Plea(Item):
    """Something to ask of people, which hangs off the words for it. `wanted` counts the yeses still needed."""

    stored_as = "plea"
    question: str
    until: datetime
    wanted: int | None = None
    only: list[str] | None = None
    asked: list[str] = field(default_factory=list)


class Arrangements:
    def __init__(self, situation: Situation, day: Day, news: News, friends: Callable[[], list[str]]) -> None:
        self._situation, self._day, self._news, self._friends = situation, day, news, friends
        self._pleas = Items(situation.stream.store, Plea)

    def adopt(self, wish: str) -> None:
        """A wish is news to tell. With a time and a room it is also an appointment, to which others may be asked."""
        text = as_sentence(_RESOLVE.sub("I'm going to ", tidy(wish)))
        memory, where_and_when = self._news.own(text, _WISH_IMPORTANCE), self._appointment(text)
        if where_and_when is None:
            return
        room, start, end = where_and_when
        doing = "getting some help" if _NEEDS_HELP.search(text) else "hosting" if _GATHERS.search(text) else "busy"
        self._promise(doing, room, start, end, "as I wished", memory.id)
        if doing == "hosting":
            self._pleas.save(Plea(record_id=memory.id, question=COME, until=start))
        elif doing != "busy":
            self._pleas.save(Plea(record_id=memory.id, question=LEND_A_HAND, until=start, wanted=1))

    def plea_for(self, person: str) -> tuple[Plea, Memory] | None:
        for plea in self._pleas:
            memory = self._situation.stream.get(plea.record_id)
            if memory is None or plea.wanted == 0 or self._situation.now >= plea.until:
                self._pleas.remove(plea)
            elif person not in plea.asked and (plea.only is None or person in plea.only):
                return plea, memory
        return None

    def note_answer(self, plea: Plea, person: str, agreed: bool) -> None:
        """Each guest who is coming may be asked to help set up, until one will."""
        plea.asked.append(person)
        if plea.wanted and (agreed or plea.question == COME_ALONG):
            plea.wanted -= 1
        self._pleas.save(plea)
        hosting = next((each for each in self._day.activities if each.start == plea.until), None)
        start = plea.until - _FAVOUR_LASTS
        if not (agreed and plea.question == COME and hosting and start > self._situation.now):
            return
        if setting_up := next((each for each in self._pleas if each.until == start and each.only), None):
            setting_up.only = [*(setting_up.only or ()), person]
            self._pleas.save(setting_up)
        elif all(each.start != start for each in self._day.activities):
            when = moment_phrase(start, self._situation.now)
            memory = self._news.own(f"I could do with a hand setting up in the {hosting.room} {when}.", 2)
            self._promise("setting up", hosting.room, start, plea.until, "for my guests", memory.id)
            self._pleas.save(Plea(record_id=memory.id, question=LEND_A_HAND, until=start, wanted=1, only=[person]))

    def consider(self, asker: str, words: str, memory: Memory, then: Callable[[Reply], None]) -> None:
        """Answer an invitation or a plea for help. A refusal always has something in the plan to show for it."""
        situation, appointment = self._situation, self._appointment(words)
        if appointment is None:
            then(refusal("Where and when?"))
            return
        room, start, end = appointment
        is_favour, clashes = bool(_NEEDS_HELP.search(words)), self._day.clashes(start, end)
        occasion = f"helping {asker}" if is_favour else f"joining {asker}"

        def accept() -> None:
            self._promise(occasion, room, start, end, "as I agreed", memory.id)
            friends = [name for name in self._friends() if name != asker and not mentions(words, name)]
            if friends and not is_favour and COME_ALONG not in words:
                self._pleas.save(Plea(record_id=memory.id, question=COME_ALONG, until=start, wanted=1, only=friends))
            then(Reply("Yes, of course." if is_favour else "Yes, I'd love to come."))

        def decline(other: Activity) -> None:
            when = moment_phrase(start, situation.now)
            self._day.promise(other, f"I won't be {occasion} {when}: I'll be {other}.", memory.id)
            then(Reply(f"Sorry, I can't: I'll be {other}."))

        if clashes and clashes[0].room != room:
            decline(clashes[0])
            return
        if clashes and clashes[0].firmness is Firmness.PROMISE:
            then(Reply("Yes, I'm going already."))
            return
        rival = next((each for each in self._day.favourites(str(start)) if each.room != room), None)
        if clashes or rival is None:
            accept()
            return

        def decide(content: Content | None) -> None:
            pull = self._day.liking(words) + (_FOR_A_FRIEND if asker in self._friends() else _FOR_COMPANY)
            if content["choice"] == occasion if content else pull >= self._day.liking(rival.doing):
                accept()
            else:
                decline(activity_of(rival, start, end, Firmness.PROMISE))

        persona, options = situation.persona.described, [occasion, rival.doing]
        blanks = {"persona": persona, "asker": asker, "words": one_line(words), "options": "; ".join(options)}
        choice = {"choice": {"type": "string", "enum": options}}
        situation.thoughts.ask("invitation", blanks, choice, decide, max_tokens=60)

    def run_errand(self, asker: str, request: Request, because: Memory) -> Reply:
        """A favour for now: going to a room, seeing to an object, or taking word to someone."""
        situation = self._situation
        if request.act == "relay" and request.people and request.what:
            message = f"{asker} asked me to tell you: \u201c{request.what}\u201d"
            memory = self._news.own(message, 1, is_news=False)
            until = situation.now + timedelta(days=7)
            self._pleas.save(Plea(record_id=memory.id, question="", until=until, only=list(request.people)))
            return Reply("All right, I will.")
        described = situation.home.objects.get(request.thing or "")
        state = next((each for each in described.states if mentions(request.text, each)), None) if described else None
        room = described.room if described and state else request.room if request.act == "go_to" else None
        if room is None:
            return refusal("Sorry, I can't.")
        errand = Activity(
            doing=f"seeing to the {request.thing}" if state else f"waiting for {asker}",
            room=room,
            start=situation.now,
            end=situation.now + (_ERRAND_LASTS if state else _FAVOUR_LASTS),
            firmness=Firmness.PROMISE,
            thing=request.thing if state else None,
            state=state,
            restores=False,
        )
        self._day.promise(errand, f"Change of plan: I'll be {errand}, as {asker} asked.", because.id)
        return Reply("All right, I will.")

    def _appointment(self, words: str) -> tuple[str, datetime, datetime] | None:
        situation, when = self._situation, read_time(words, self._situation.now)
        called = {alias: name for name, room in situation.home.rooms.items() for alias in (name, *room.aliases)}
        room = max((alias for alias in called if mentions(words, alias)), key=len, default=None)
        when.as_for_a_gathering()
        schedule = when.schedule(situation.now, situation.zone)
        start = schedule.first(situation.zone) if schedule else situation.now if mentions(words, "now") else None
        if room is None or start is None or start < situation.now:
            return None
        return (
            called[room],
            start,
            start + (when.lasting or (_FAVOUR_LASTS if _NEEDS_HELP.search(words) else _EVENT_LASTS)),
        )

    def _promise(self, doing: str, room: str, start: datetime, end: datetime, why: str, because: int) -> None:
        activity = Activity(doing=doing, room=room, start=start, end=end, firmness=Firmness.PROMISE)
        when = moment_phrase(start, self._situation.now)
        self._day.promise(activity, f"Change of plan: {when} I'll be {activity}, {why}.", because)
