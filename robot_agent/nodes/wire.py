"""Topic names, and the JSON that travels in `std_msgs/String`: an `ament_python` package cannot define messages."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from robot_agent import locales
from robot_agent.home.layout import Role
from robot_agent.memory import record
from robot_agent.messages import Forecast, OutgoingKind, Posture

MAX_TEXT_CHARS = record.MAX_TEXT_CHARS
MAX_JSON_CHARS = 32_000
MAX_PEOPLE = 100

ALERT = "robot_agent/alert"
AUDIO_IN = "robot_agent/audio_in"
AUDIO_OUT = "robot_agent/audio_out"
DRAFT = "robot_agent/draft"
FACE = "robot_agent/face"
FACE_EXPRESSION = "robot_agent/face/expression"
FACE_LOOK_AT = "robot_agent/face/look_at"
FACE_MARKER = "robot_agent/face/marker"
FLOOR = "robot_agent/floor"
EMERGENCY_STOP = "robot_agent/emergency_stop"
HEARD = "robot_agent/heard"
INNER_VOICE = "robot_agent/inner_voice"
LOOK = "robot_agent/look"
LOOKED = "robot_agent/looked"
MARKERS = "robot_agent/markers"
OBJECT_STATE = "robot_agent/object_state"
OBSERVATION = "robot_agent/observation"
OUTGOING = "robot_agent/outgoing"
PEERS = "/robot_agent/peers"
PLAYED = "robot_agent/played"
PRESENCE = "robot_agent/presence"
RECEIPT = "robot_agent/receipt"
SAY = "robot_agent/say"
SAY_CANCEL = "robot_agent/say_cancel"
SAY_STATUS = "robot_agent/say_status"
SEEN = "robot_agent/seen"
SEEN_UNNAMED = "robot_agent/seen_unnamed"
SPEAKING = "robot_agent/speaking"
STEPS = "robot_agent/steps"
SWITCH = "robot_agent/switch"
SWITCH_OFF = "robot_agent/switch_off"
TRACE = "robot_agent/trace"
WEATHER = "robot_agent/weather"

BATTERY = "battery_state"
CAMERA_INFO = "camera/camera_info"
DEPTH = "camera/depth/image_raw"
DIAGNOSTICS = "/diagnostics"
GOAL_POSE = "goal_pose"
IMAGE = "camera/image_raw"
MAP = "map"
NAVIGATE = "navigate_to_pose"
ODOMETRY = "odom"
PLAN = "plan"
POSE = "amcl_pose"
SCAN = "scan"
TF, TF_STATIC = "/tf", "/tf_static"
VELOCITY = "cmd_vel"
MAP_FRAME = "map"


def own_tf(namespace: str) -> dict[str, str]:
    """Remappings for a robot in a namespace, which has its TF there too, as Nav2 arranges it."""
    return {topic: topic.lstrip("/") for topic in (TF, TF_STATIC) if namespace}


Name = Annotated[str, Field(min_length=1, max_length=100)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_CHARS)]
SayState = Literal["working", "done", "failed", "cancelled"]


class Payload(BaseModel):
    """Unknown keys are ignored, so that nodes of different versions work together."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True)


class HeardPayload(Payload):
    """`faced` is None when the sender cannot tell whom the speaker was turned to."""

    text: Text
    speaker: Name | None = None
    faced: bool | None = None
    doubtful: bool = False
    # Enrolled people whose voice it is not. Where this is given, `speaker` too was judged by the voice.
    unlike: tuple[Name, ...] | None = None
    # Given when `speaker` is not in the room but types from afar: the role that the sender vouches for.
    remote_role: Role | None = None
    # How loud it was, below full scale. Of two robots, the nearer answers.
    level_db: float | None = None


class TrackPayload(Payload):
    """One person in a frame. `position` is on the map, and `unlike` holds enrolled people whose face it is not."""

    id: int | None = None
    near: bool = True
    position: tuple[float, float] | None = None
    unlike: tuple[Name, ...] = ()
    posture: Posture | None = None


class SeenPayload(Payload):
    """Everyone in one frame, taken at the ROS time `stamp_s`. `tracks` are in the order of `people`."""

    people: tuple[Name | None, ...] = Field(max_length=MAX_PEOPLE)
    tracks: tuple[TrackPayload, ...] = ()
    stamp_s: float | None = None
    # The kinds of loose thing in it, or None from a sender that does not look for any.
    things: tuple[Name, ...] | None = Field(default=None, max_length=MAX_PEOPLE)


class LookPayload(Payload):
    id: Name
    wordings: tuple[Text, ...] = Field(min_length=1, max_length=2)
    instruction: Text


class LookedPayload(Payload):
    """With neither `text` nor a `problem`, the picture does not tell."""

    id: Name
    text: str = Field(default="", max_length=MAX_TEXT_CHARS)
    problem: str = ""


class FacePayload(Payload):
    """`position` is where on the map to look, if that is known."""

    state: str
    expression: str
    person: str | None
    position: tuple[float, float] | None


class ObjectStatePayload(Payload):
    name: Name
    state: Name
    level: float | None = None


class SwitchPayload(Payload):
    name: Name
    state: Name | None = None
    level: float | None = None


class WeatherPayload(Payload):
    condition: Name
    temperature: float | None = None
    forecasts: tuple[Forecast, ...] = Field((), max_length=20)


class SwitchOffPayload(Payload):
    name: Name


class PresencePayload(Payload):
    room: Name
    occupied: bool | None


class PeerPayload(Payload):
    """A robot's signal to the others in its home. `id` is its agent node's full name."""

    id: str = Field(min_length=1, max_length=300)
    name: Name
    room: Name
    speaking: bool = False
    urgent: bool = False
    claims: int = 0
    strength: float = 0.0
    speaker: Name | None = None
    length_chars: int = 0


class SayPayload(Payload):
    """`volume` and `rate` multiply the profile's."""

    text: Text
    id: str = Field("", max_length=100)
    to: Name | None = None
    volume: float = Field(1.0, gt=0)
    rate: float = Field(1.0, gt=0)


class SayStatusPayload(Payload):
    """`working` repeats until the turn ends, so silence means that the speech node is gone."""

    id: str
    state: SayState
    reason: str = ""


class OutgoingPayload(Payload):
    """One try at a message. It is repeated, with the same `attempt`, until a receipt settles it."""

    attempt: Name
    id: Name
    event: OutgoingKind
    time: AwareDatetime
    text: str = Field(max_length=MAX_TEXT_CHARS)
    is_test: bool = False
    language: Name = locales.DEFAULT
    taken_by: frozenset[Name] = frozenset()
    only_to: frozenset[Name] | None = None


class ReceiptPayload(Payload):
    """The channels that have the message, those that are being tried, and those that lack it."""

    attempt: Name
    taken_by: frozenset[Name]
    trying: frozenset[Name]
    lacking: frozenset[Name]
