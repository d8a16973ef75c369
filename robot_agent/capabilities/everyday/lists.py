"""Keeps lists by name, shared or one person's."""

from dataclasses import dataclass, field
from datetime import datetime

from robot_agent.capabilities.asking_who import are_known, ask_who
from robot_agent.capabilities.ledger import Ledger
from robot_agent.dialogue.acts import Act, handles
from robot_agent.dialogue.history import TRAIN_OF_THOUGHT, Turn
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import EVERYONE, Named
from robot_agent.dialogue.response import Response, asking, declining, telling
from robot_agent.dialogue.values import SHOPPING, TO_DO, NamedList
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.gate import Gate
from robot_agent.store.items import Item, Items

MOST_ENTRIES, MOST_CHARS = 1000, 120
_MOST_READ = 40

# A list's name, and whose it is.
Title = tuple[str, str | None]


@dataclass(kw_only=True)
class Entry(Item):
    """Hangs off the request that added it. One with no `words` only says that its list exists."""

    stored_as = "list entry"
    name: str
    owner: str | None
    words: str

    @property
    def title(self) -> Title:
        return self.name, self.owner


class _OfAList(Act):
    named_list: NamedList = NamedList()
    who: tuple[Named, ...] = ()
    entries: tuple[str, ...] = ()
    answer: str = ""


class AddToList(_OfAList):
    """Put things on a shopping, to-do or other list, or start one."""

    intents = ("list.add", "list.create")
    is_a_tool = True


class TakeOffList(_OfAList):
    """Take or tick things off a shopping, to-do or other list."""

    intents = ("list.remove", "list.tick")
    is_a_tool = True


class ClearList(_OfAList):
    """Empty a shopping, to-do or other list."""

    intents = ("list.clear",)
    is_a_tool = True


class ReadList(_OfAList):
    intents = ("tool.list",)
    means_all: bool = False


@dataclass
class Lists:
    stream: MemoryStream
    gate: Gate
    codes: Codes
    language: Language
    ledger: Ledger
    lexicon: Lexicon
    _last: dict[str | None, tuple[Title, datetime]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._entries = Items(self.stream.store, Entry)

    @handles(AddToList)
    def add(self, turn: Turn, act: AddToList) -> Response:
        if refusal := _refusal(turn, act):
            return refusal
        is_new = act.intent == "list.create" and not act.entries
        if is_new and not act.named_list.name:
            if not act.answer:
                return asking("lists.ask_name", act, "answer")
            act = act.but(named_list=NamedList(act.answer.casefold()[:MOST_CHARS]))
        title, wanted = self._title(turn, act), [""] if is_new else self._named(act)
        if not wanted:
            return asking("lists.ask_what_to_add", act, "answer", title=title, listener=turn.speaker)
        held = {self._gist(each.words) for each in self._audible(title)}
        new = [each for each in {self._gist(each): each for each in wanted}.values() if self._gist(each) not in held]
        if any(len(each) > MOST_CHARS for each in (*new, title[0])):
            return declining("lists.too_long")
        if len([*self._entries, *new]) > MOST_ENTRIES:
            return declining("lists.full")
        record_id = self.ledger.record(turn, act).id if new else None
        for words in new:
            self._entries.save(Entry(record_id=record_id, name=title[0], owner=title[1], words=words))
        had = [each for each in wanted if self._gist(each) in held]
        key = "lists.started" if is_new else "lists.added"
        return telling(key, added=new, had=had, title=title, listener=turn.speaker)

    @handles(TakeOffList)
    def take_off(self, turn: Turn, act: TakeOffList) -> Response:
        if refusal := _refusal(turn, act):
            return refusal
        title, said = self._title(turn, act), self.lexicon.stems(act.text)
        mentioned = [each.words for each in self._reachable(turn) if each.words and self._gist(each.words) <= said]
        wanted = self._named(act) or list(dict.fromkeys(mentioned))
        going = [] if wanted else [each for each in self._reachable(turn) if each.record_id in turn.exchange.focus[:1]]
        if not wanted and len(going) != 1:
            return asking("lists.ask_what_to_take", act, "answer")
        missing: list[str] = []
        for words in wanted:
            found = self._alike(words, self._audible(title))
            found = found or ([] if act.named_list.name else self._alike(words, self._reachable(turn)))
            if len(found) > 1:
                return Response(
                    "lists.which", {"entries": found[:4], "listener": turn.speaker}, _records(found), asks=True
                )
            going, missing = going + found, missing + [words] * (not found)
        for each in going:
            self._drop(each)
        title = going[0].title if going else title
        values = {"gone": going, "missing": missing, "act": act, "title": title, "listener": turn.speaker}
        return Response("lists.taken", values, _records(going), declined=not going)

    @handles(ClearList)
    def clear(self, turn: Turn, act: ClearList) -> Response:
        if refusal := _refusal(turn, act):
            return refusal
        title = self._title(turn, act)
        held = self._audible(title)
        count = sum(bool(each.words) for each in held)
        if count and not act.confirmed:
            settled = act.but(named_list=NamedList(title[0], act.named_list.is_own))
            return asking("lists.confirm_clear", settled, "yes", count=count, title=title, listener=turn.speaker)
        for each in held:
            self._drop(each)
        return telling("lists.cleared", title=title, listener=turn.speaker) if held else self._nothing(turn, title)

    @handles(ReadList)
    def read(self, turn: Turn, act: ReadList) -> Response:
        if refusal := _refusal(turn, act):
            return refusal
        if act.means_all and not act.named_list.name:
            firsts = list({each.title: each for each in self._reachable(turn)}.values())[:_MOST_READ]
            return telling("lists.titles", _records(firsts), entries=firsts, listener=turn.speaker)
        title = self._title(turn, act)
        if not (held := [each for each in self._audible(title) if each.words]):
            return self._nothing(turn, title)
        values = {"title": title, "listener": turn.speaker}
        if act.entries:
            found = [each for words in act.entries for each in self._alike(words, held)]
            return Response("lists.has", values | {"entries": found, "asked": act.entries}, _records(found))
        read = held[:_MOST_READ]
        return Response("lists.read", values | {"entries": read, "more": len(held) - len(read)}, _records(read))

    def _title(self, turn: Turn, act: _OfAList) -> Title:
        """With no name it is the list just spoken of. "My" list is the shared one, where there is only that."""
        name, owner = act.named_list.name, next((each.known for each in act.who if each.known != EVERYONE), None)
        title, spoken_at = self._last.get(turn.speaker, ((SHOPPING, None), turn.now))
        if name or owner or turn.now - spoken_at > TRAIN_OF_THOUGHT:
            name = name or (TO_DO if owner else SHOPPING)
            own, shared = (name, turn.speaker), (name, None)
            choices = [(name, owner)] if owner else [own, shared] if act.named_list.is_own else [shared, own]
            kept = {each.title for each in self._entries}
            title = next((each for each in choices if each in kept), choices[0])
        self._last[turn.speaker] = title, turn.now
        if title[1] is None and not self.ledger.scribe.picture.audience.is_trusted:
            # Whoever speaks of a shared list in front of a guest means it to be heard, short of confidences and codes.
            entries = [each for each in self._entries if each.title == title]
            with_codes = _records([each for each in entries if each.words and self.codes.are_in(each.words)])
            self.gate.released = tuple(each for each in _records(entries) if each not in with_codes)
        return title

    def _named(self, act: _OfAList) -> list[str]:
        return list(act.entries) or (self.language.grammar.entries(act.answer) if act.answer else [])

    def _gist(self, words: str) -> frozenset[str]:
        return frozenset(self.lexicon.stems(words) or words.casefold().split())

    def _alike(self, words: str, among: list[Entry]) -> list[Entry]:
        """The very entry, or else those that hold all of its words."""
        same = [each for each in among if each.words and self._gist(each.words) == self._gist(words)]
        return same or [each for each in among if each.words and self._gist(words) <= self._gist(each.words)]

    def _audible(self, title: Title) -> list[Entry]:
        return [each for each in self._entries if each.title == title and self.gate.may_say(_records([each]))]

    def _reachable(self, turn: Turn) -> list[Entry]:
        titles = dict.fromkeys(each.title for each in self._entries if each.owner in (None, turn.speaker))
        return [each for title in titles for each in self._audible(title)]

    def _drop(self, entry: Entry) -> None:
        """Its request is marked as over, so that no answer retells it."""
        self._entries.remove(entry)
        if entry.record_id:
            self.stream.supersede(entry.record_id, entry.record_id)

    def _nothing(self, turn: Turn, title: Title) -> Response:
        if title[1] and not self.ledger.scribe.picture.audience.is_trusted:
            return declining("questions.visitors", is_the_visitor=False)
        return telling("lists.empty", title=title, listener=turn.speaker)


def _refusal(turn: Turn, act: _OfAList) -> Response | None:
    if turn.role == "guest":
        return declining("errands.not_for_guests")
    return None if are_known(act.who) else ask_who(act, act.who)


def _records(entries: list[Entry]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(each.record_id for each in entries if each.record_id))
