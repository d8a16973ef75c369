"""Finds who, where, when and what in a sentence whose intent is known."""

import difflib
import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from robot_agent.dialogue.request import EVERYONE, Request
from robot_agent.locales.en.wording.sentences import bare
from robot_agent.dialogue.time_words import read_time
from robot_agent.home.layout import Home
from robot_agent.memory.words import STOP_WORDS, mentions

_ALL = r"every(?:one|body)(?: else)?|the (?:whole )?(?:family|household|others)|them all"
_RELAY_VERB = (
    r"(?:tell(?:ing)?|let|ask|inform|warn|invite|remind|wake|get|give|have|need|want|make sure|wish|see (?:if|whether)|"
    r"(?:to|for|from|with))"
)
_RELAY_LINK = (
    r"^(?:[\s,:.]|(?:to )?knows?\b(?= that| i\b| we\b)|knows?\b|up\b|"
    r"(?:a|this|the) (?:message|heads[ -]up)\b|from me\b|for me\b|"
    r"privately\b|in private\b|saying\b|that\b(?!'| is| was))+"
)
_ON_MEETING = (
    r"(?:when|if|once|as soon as|next time) (?:you (?:next )?see \w+|\w+(?:'s| is| gets| comes| wakes| arrives)"
    r"(?: (?:home|back|in|up))*)"
)
_PLACE = (
    r".*\b(?:to|into|in|towards?|near|by|for|of|from|enter|reach|avoid) (?:(?:the|my|our|your|a) )?([\w' -]+?)"
    r"(?: (?:now|instead|again|today|and .*))?$"
)
_REMIND_OPENING = (
    r"^.*?\b(?:remind(?:ing)?(?: me| us)?|reminder|forget|remember|alarm|timer|nudge|shout|make sure i|wake me(?: up)?"
    r"|get me up|(?:tell|alert|notify|prompt|ping|let) me(?: know)?|add|schedule|put|book(?: in)?|pencil in|create"
    r"|mark)\b"
)
_INSISTING = (
    r",? ?(?:and )?(?:(?:keep (?:reminding|nagging|asking|on at)(?: me| him| her)? )?until (?:i|he|she|they) "
    r"(?:answer|confirm|repl|respond|acknowledge|say)\w*.*|make sure (?:i|he|she|they) (?:answer|confirm|acknowledge"
    r"|hear)\w*.*)"
)
_NAMING = r"^.*\b(?:the|my|our|is|called|as|this(?: room)?) "
_SWITCHING = r"\b(?:turn|switch|shut|put|power|kill|cut|off|out|down|the|my|our|it|that)(?:ed|ing)?\b"


class Slots:
    def __init__(self, home: Home) -> None:
        self._people = list(home.residents)
        self._own_rooms = {alias: name for name, room in home.rooms.items() for alias in (*room.aliases, name)}
        self._rooms = self._own_rooms
        self._things = {alias: name for name, thing in home.objects.items() for alias in (*thing.aliases, name)}

    def also_call(self, rooms_by_name: Mapping[str, str]) -> None:
        """Replace the names that people have given to rooms. The home's own come first."""
        known = {name: room for name, room in rooms_by_name.items() if room in self._own_rooms}
        self._rooms = known | self._own_rooms

    def fill(self, request: Request, now: datetime) -> Request:
        text = bare(request.text)
        request.people = self.people_in(text)
        # In "not the study, the kitchen", the room that is meant is the other one.
        request.room = self.room_in(re.sub(r"\b(?:not|instead of|rather than) (?:to |in )?the \w+", "", text))
        request.thing = next(iter(_found(text, self._things)), None)
        request.when = read_time(text, now)
        if request.act == "relay":
            self._fill_relay(request, text, now)
        elif request.act == "remind":
            self._fill_reminder(request, text, now)
        elif request.intent == "chat.introduce":
            request.what = request.people[0] if request.people else _name_given(text)
            request.unknown_person = None if request.people else request.what or None
        elif request.intent == "inform.room_name":
            request.what = re.sub(_NAMING, "", text, flags=re.IGNORECASE).lower().removesuffix(" now")
        elif request.intent == "manipulate.switch_off":
            request.what = request.thing or " ".join(re.sub(_SWITCHING, "", text, flags=re.IGNORECASE).split())
        elif request.act in ("find", "follow") and not request.people:
            target = re.search(
                r"\b(?:find|for|locate|down|out|follow|after|with|get|fetch) (?:me |where )?(.+)", text, re.I
            )
            request.what = target[1] if target else ""
            is_name = re.fullmatch(r"[^\W\d]+", request.what) and request.what.lower() not in STOP_WORDS
            request.unknown_person = request.what.title() if is_name else None
        elif request.intent in ("go_to", "stop.avoid") and not (request.room or request.thing or request.people):
            place = re.match(_PLACE, request.when.rest, re.IGNORECASE)
            request.unknown_place = place[1].lower() if place else None
            request.room = self._misheard_room(request.unknown_place or "")
        return request

    def people_in(self, text: str) -> tuple[str, ...]:
        return tuple(_found(text, {name: name for name in self._people}))

    def room_in(self, text: str) -> str | None:
        return next(reversed(_found(text, self._rooms)), None)

    def _misheard_room(self, words: str) -> str | None:
        close = difflib.get_close_matches(words, self._rooms, n=1, cutoff=0.88)
        return self._rooms[close[0]] if close else None

    def _addressees(self, request: Request, text: str) -> tuple[str, str]:
        """Set who is to be told, and give the words before and after their names."""
        name = "|".join([*map(re.escape, sorted(self._people, key=len, reverse=True)), _ALL])
        names = rf"(?:{name})(?:(?:,|,? and) (?:{name})(?! (?:is|has|was|will)\b))*(?!'s)"
        stranger = r"(?:(?:my|our|the) )?[^\W\d]+"
        verb = re.search(r"\b(?:tell|let|ask|inform|warn|invite|remind|wake|wish)\b", text, re.IGNORECASE)
        known = re.search(rf"\b{_RELAY_VERB} ({names})\b", text, re.IGNORECASE)
        if known and (not verb or known.start() <= verb.start()):
            request.people = (EVERYONE,) if re.fullmatch(_ALL, known[1], re.IGNORECASE) else self.people_in(known[1])
            return text[: known.start(1)], text[known.end() :]
        other = re.compile(rf"\b{_RELAY_VERB} ({stranger})\b", re.IGNORECASE).search(text, verb.start() if verb else 0)
        request.people = ()
        if other is None:
            return text, ""
        if other[1].lower() not in STOP_WORDS:
            request.unknown_person = other[1] if " " in other[1] else other[1].title()
        return text[: other.start(1)], text[other.end() :]

    def _fill_relay(self, request: Request, text: str, now: datetime) -> None:
        meeting = re.search(rf"^{_ON_MEETING},? ?| ?{_ON_MEETING}$|(?<=\w) {_ON_MEETING}(?= that\b)", text, re.I)
        before, after = self._addressees(request, bare(text.replace(meeting[0], "", 1)) if meeting else text)
        if meeting and not request.people and not request.unknown_person:
            request.people = self.people_in(meeting[0])
        after = re.sub(r",? and (?:let me know|tell me|report back|come back)\b.*", "", after, flags=re.IGNORECASE)
        request.what = re.sub(_RELAY_LINK, "", after, flags=re.IGNORECASE)
        if greeting := re.match(r"say (.+) to $", before, re.IGNORECASE):
            request.what = f"I say {greeting[1]}"
        elif re.match(r"wish\b", before, re.IGNORECASE):
            request.what = f"I wish them {request.what}".replace("them", "him", 1)
        elif re.match(r"see (?:if|whether)", before, re.IGNORECASE):
            request.what = f"if he {request.what}"
        elif re.match(r"have\b", before, re.IGNORECASE):
            request.what = f"to {request.what}"
        if request.intent != "relay.invite":
            # Only a time that comes before the message is the time to give it.
            lead = re.match(r"(.*?)\b(?:that|to|if|whether)\b", after, re.IGNORECASE)
            timing = read_time(lead[1], now) if lead else None
            if timing and lead and not timing.rest.strip(" ,") and lead[1].strip():
                request.what = re.sub(_RELAY_LINK, "", after[lead.end(1) :], flags=re.IGNORECASE)
                request.when = timing
            else:
                request.when = read_time(before, now)

    def _fill_reminder(self, request: Request, text: str, now: datetime) -> None:
        text, insisting = re.subn(_INSISTING, "", text, flags=re.IGNORECASE)
        request.wants_acknowledgement = bool(insisting)
        if limit := re.search(
            r",? (?:but )?(?:until|till|not after|no later than|only (?:until|before)) (.+)", text, re.I
        ):
            until = read_time(f"by {limit[1]}", now)
            if until.day or until.names_a_time:
                request.until, text = until, f"{text[: limit.start()]} {until.rest.removeprefix('by')}".strip()
        for_other = re.search(r"\b(?:remind|wake) (?!me\b|us\b)", text, re.IGNORECASE)
        if for_other:
            before, after = self._addressees(request, text)
        else:
            request.people = ()
            opening = re.match(_REMIND_OPENING, text, re.IGNORECASE)
            before, after = (text[: opening.end()], text[opening.end() :]) if opening else ("", text)
        link = next(
            (link for link in re.finditer(r"\b(?:to|that|about|of)\b", after, re.I) if _opens_content(link, now)), None
        )
        head, content = (after[: link.start()], after[link.start() :]) if link else ("", after)
        when, within = read_time(f"{before} {head}", now), read_time(content, now)
        if not when.names_a_time:
            when.completed_by(within)
            content = content if when.ahead else within.rest
        if "timer" in before.lower() or ("alarm" in before.lower() and not when.names_a_time):
            when.delay = when.delay or when.lasting or within.lasting
        if re.search(r"\bwake\b|\bme up\b|\bbe up\b", text, re.IGNORECASE):
            when.part, content = when.part or ("morning" if when.clock else None), "to wake up"
        content = re.sub(r"\b(?:in|to|on) (?:my|the) (?:calendar|diary|schedule)\b|^\W*(?:up|for)\b", "", content)
        if re.search(r"\bmake sure i$", before, re.IGNORECASE):
            content = f"to {content.strip()}"
        alarm = re.search(r"\b(alarm|timer)\b", before, re.IGNORECASE)
        request.when = when
        request.what = " ".join(content.split()).strip(" ,.:") or (f"about my {alarm[1].lower()}" if alarm else "")


def _name_given(text: str) -> str:
    name = re.search(r".*\b(?:am|is|\w+'[ms]|called|call me|talking to)(?: me,?)? ([^\W\d]+)", text, re.IGNORECASE)
    return name[1].title() if name and name[1].lower() not in STOP_WORDS else ""


def _opens_content(link: re.Match[str], now: datetime) -> bool:
    """False for the "to" of "ten to six" and the "of" of "the first of May"."""
    whole, before, after = link.string, link.string[: link.start()], link.string[link.end() :]
    count = len(read_time(whole, now).rest.split())
    return len(read_time(before, now).rest.split()) + 1 + len(read_time(after, now).rest.split()) == count


def _found(text: str, names: dict[str, str]) -> Sequence[str]:
    """What each name in `text` stands for, in the order spoken. Of overlapping names, the longest counts."""
    places: dict[str, int] = {}
    lowered = text.lower()
    for alias in sorted(names, key=len, reverse=True):
        if mentions(lowered, alias):
            pattern = rf"(?<!\w){re.escape(alias.lower())}(?!\w)"
            places[names[alias]] = len(re.split(pattern, lowered)[0])
            lowered = re.sub(pattern, " " * len(alias), lowered)
    return sorted(places, key=places.__getitem__)
