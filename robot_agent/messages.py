"""What passes between an agent and its body: percepts in, actions out. Positions are metres in the map frame."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum
from typing import Any, Literal

from robot_agent.trace import Event, NoticeKind

OutgoingKind = Literal["alert", NoticeKind]
# `upright` is standing or sitting, and `bed` is lying on any furniture.
Posture = Literal["upright", "floor", "bed"]


@dataclass(frozen=True)
class Body:
    """What a body can do."""

    speed_m_per_s: float = 0.3
    radius_m: float = 0.18
    has_battery: bool = True
    view_rad: float = math.tau  # How much of a room it sees without turning.
    answers_by_sight: bool = False  # Whether it takes a `Look`.


@dataclass(frozen=True)
class Heard:
    """One utterance. `faced` is true when the speaker was turned to the robot, or typed to it.

    `doubtful` is true when someone surely spoke, but the words may be wrong. `remote_role` is set when the
    speaker is not in the room but types from afar, and is the role that whatever let them in vouches for.
    `level_db` is how loud it was, below full scale.
    """

    text: str
    speaker: str | None = None
    faced: bool = False
    doubtful: bool = False
    remote_role: str | None = None
    level_db: float | None = None


@dataclass(frozen=True)
class Drafted:
    """The words so far of someone who has paused, and may go on. Nothing is done or kept on their account."""

    text: str
    speaker: str | None = None


@dataclass(frozen=True)
class Seen:
    """Everyone in view, sent when that changes. None stands for a person who is not recognised."""

    people: tuple[str | None, ...]


@dataclass(frozen=True)
class Placed:
    """Where those in view stand, as far as that is known. They may be in the next room, and then not `Seen`."""

    places: Mapping[str | None, tuple[float, float]]


@dataclass(frozen=True)
class OnFloor:
    """Those who lie on the floor of this room. They stay in it until they are seen to have got up."""

    people: tuple[str | None, ...]


@dataclass(frozen=True)
class Spotted:
    """The kinds of loose thing in view, by COCO's names. Sent when that changes, and on coming into a room."""

    labels: frozenset[str]


@dataclass(frozen=True)
class Located:
    """The robot's own position. Sent at the start, on crossing into a room, and before a drive's outcome."""

    x_m: float
    y_m: float
    docked: bool = False
    yaw_rad: float = 0.0


@dataclass(frozen=True)
class BatteryLevel:
    """Charge from 0 to 1."""

    fraction: float


@dataclass(frozen=True)
class ObjectState:
    """An object's state, from its sensor or from sight."""

    name: str
    state: str
    level: float | None = None


@dataclass(frozen=True)
class Forecast:
    """`condition` is one of Home Assistant's names, such as `partlycloudy`. Temperatures are in the home's own unit."""

    day: date
    condition: str
    high: float | None = None
    low: float | None = None
    rain_percent: float | None = None


@dataclass(frozen=True)
class Weather:
    """Outside the home, now and on the days ahead. It is sent again at least every hour while it holds."""

    condition: str
    temperature: float | None = None
    forecasts: tuple[Forecast, ...] = ()


@dataclass(frozen=True)
class Presence:
    """Whether anyone is in a room. None says that the robot can no longer tell."""

    room: str
    occupied: bool | None


@dataclass(frozen=True)
class Noted:
    """An observation in plain words, from any other program on the robot."""

    text: str


@dataclass(frozen=True)
class InnerVoice:
    """A goal that the operator plants in words. The robot takes it for its own idea."""

    text: str


@dataclass(frozen=True)
class Halted:
    """The emergency stop has been engaged, or released."""

    engaged: bool


@dataclass(frozen=True)
class PluggedIn:
    """A charger's cable has been put in, or taken out. The robot cannot drive while it is in."""

    is_in: bool


@dataclass(frozen=True)
class ClockChecked:
    """Whether the clock is right. With None the agent judges by its memory. If this is never sent, the clock is."""

    is_right: bool | None


@dataclass(frozen=True)
class WayOut:
    """The ways out of the home have changed. While none `is_open`, a retry is no use. If this is never sent, one is."""

    is_open: bool


@dataclass(frozen=True)
class Signal:
    """All that a robot tells the others in its home. It holds nobody's words.

    `claims` counts the utterances that it has offered to answer, and `strength` is its case for the last of them.
    That one's `speaker` and `length_chars` tell it from what is said in another room at the same time.
    """

    name: str
    room: str
    speaking: bool = False
    urgent: bool = False
    claims: int = 0
    strength: float = 0.0
    speaker: str | None = None
    length_chars: int = 0


@dataclass(frozen=True)
class Peers:
    """The other robots' signals by their ids, sent when one changes. In a tie, the lowest id answers."""

    own_id: str
    signals: Mapping[str, Signal]


@dataclass(frozen=True)
class Line:
    """A turn in a group's talk. `to` is whoever it asked, and `text` is empty if the speaker passed."""

    speaker: str
    text: str
    to: str | None = None


@dataclass(frozen=True)
class Seated:
    """The agent has a part in a group's talk, and speaks only when `Prompted`. With `hands_on` it asks who is next."""

    room: str
    topic: str
    others: tuple[str, ...]
    brief: str = ""
    part: Literal["speaker", "storyteller", "director", "host"] = "speaker"
    hands_on: bool = False


@dataclass(frozen=True)
class Prompted:
    """It is the agent's turn, which it takes by a `Say` or passes by a `Bid`. With `to_bid`, only a `Bid` is wanted."""

    lines: tuple[Line, ...]
    to_bid: bool = False


@dataclass(frozen=True)
class Dismissed:
    """The group's talk is over."""


class Status(Enum):
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class ModelRequest:
    """One call to a language model, whose answer must be a JSON object that fits `schema`.

    `system` is fixed for a purpose, so that its state can be reused. Lower `priority` is served first.
    """

    purpose: str
    system: str
    prompt: str
    schema: Mapping[str, Any]
    max_tokens: int
    deadline_s: float = 120.0
    priority: int = 1
    image_url: str | None = None  # Only a server takes one.


@dataclass(frozen=True)
class ModelReply:
    content: Mapping[str, Any]
    prompt_tokens: int
    output_tokens: int


@dataclass(frozen=True)
class Receipt:
    """The channels that have a message by now, and whether that is all of them."""

    taken_by: frozenset[str]
    is_complete: bool


@dataclass(frozen=True)
class Appointment:
    """One occurrence in a calendar. One that `is_all_day` runs from midnight to midnight."""

    title: str
    starts: datetime
    ends: datetime
    is_all_day: bool = False
    is_private: bool = False


@dataclass(frozen=True)
class Outcome:
    """How an action ended. Each action with an id gets exactly one.

    A `Think` that is done carries the reply. An `Alert` carries a receipt, unless the body has just one channel.
    A `Perform` carries the `text` that is to be said, and a `ReadCalendar` the appointments.
    """

    action_id: int
    status: Status
    reason: str = ""
    reply: ModelReply | None = None
    receipt: Receipt | None = None
    text: str = ""
    appointments: tuple[Appointment, ...] = ()


@dataclass(frozen=True)
class Written:
    """The reply so far to a `Think` that `streams`, perhaps cut off in mid-word. Its outcome is still to come."""

    action_id: int
    content: Mapping[str, Any]


Percept = (
    Heard
    | Drafted
    | Seen
    | Placed
    | OnFloor
    | Spotted
    | Located
    | BatteryLevel
    | ObjectState
    | Weather
    | Presence
    | Noted
    | InnerVoice
    | Halted
    | PluggedIn
    | ClockChecked
    | WayOut
    | Peers
    | Seated
    | Prompted
    | Dismissed
    | Written
    | Outcome
)


@dataclass(frozen=True)
class Say:
    """Speak one whole turn. Done when its last word has been played, and cancelled if someone interrupts.

    `volume` and `rate` multiply the profile's, as people have asked.
    """

    id: int
    text: str
    to: str | None = None
    volume: float = 1.0
    rate: float = 1.0


@dataclass(frozen=True)
class Navigate:
    """Drive to a point, leaving the dock first if need be. Fails when there is no way."""

    id: int
    x_m: float
    y_m: float
    yaw_rad: float = 0.0


@dataclass(frozen=True)
class Dock:
    """Drive to the home's dock and start charging."""

    id: int


@dataclass(frozen=True)
class Alert:
    """One try at sending an alert or a notice out of the home. Done only once a channel has accepted it.

    `message_id` is the same at each try. It goes to no channel in `taken_by` and, if `only_to` is given, to none
    outside that, since those still lack an earlier message.
    """

    id: int
    text: str
    kind: OutgoingKind
    message_id: str
    raised_at: datetime
    taken_by: frozenset[str] = frozenset()
    only_to: frozenset[str] | None = None


@dataclass(frozen=True)
class Think:
    """Ask the language model, without holding up the agent."""

    id: int
    request: ModelRequest
    streams: bool = False


@dataclass(frozen=True)
class Perform:
    """Run one of the skills that the user's profile adds."""

    id: int
    skill: str
    arguments: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class ReadCalendar:
    """Fetch what one of the profile's calendars holds between two moments."""

    id: int
    name: str
    since: datetime
    until: datetime


@dataclass(frozen=True)
class Look:
    """Answer a question from the camera's picture. The outcome's `text` is empty if the picture does not tell.

    `wordings` are all of the one question. `instruction` is for a model that takes one.
    """

    id: int
    wordings: tuple[str, ...]
    instruction: str


@dataclass(frozen=True)
class Switch:
    """Set an object's state, level or both, by hand or through the smart home. Only its report says that it worked."""

    id: int
    name: str
    state: str | None
    level: float | None = None


@dataclass(frozen=True)
class Cancel:
    """End an earlier action, which then has the outcome `cancelled` unless it had already ended."""

    action_id: int


@dataclass(frozen=True)
class Bid:
    """How much the agent has to say in a group's talk. 0 is nothing."""

    strength: float


Action = Say | Navigate | Dock | Alert | Think | Perform | ReadCalendar | Look | Switch | Cancel | Bid


@dataclass(frozen=True)
class Step:
    """What one step decided. Carry out `actions` in order, and step again on a percept or at `wake_at`."""

    actions: tuple[Action, ...]
    events: tuple[Event, ...]
    wake_at: datetime
    signal: Signal | None = None
