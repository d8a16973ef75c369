"""Publishes what a face on the robot should show: as JSON, for RViz, and in ROS4HRI's type where that is installed."""

from collections.abc import Callable
from typing import Any

from geometry_msgs.msg import Point, PointStamped
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker

from robot_agent.nodes import wire
from robot_agent.nodes.base import LATEST, BaseNode
from robot_agent.trace import FaceEvent

_EYE_HEIGHT_M, _LABEL_HEIGHT_M, _LETTER_M = 1.4, 1.1, 0.2
_INK = ColorRGBA(r=0.1, g=0.45, b=0.9, a=1.0)
# ROS4HRI's nearest name, with a valence and an arousal.
_IN_ROS4HRI = {
    "neutral": ("neutral", 0.0, 0.0),
    "happy": ("happy", 0.8, 0.3),
    "curious": ("neutral", 0.2, 0.3),
    "sorry": ("embarrassed", -0.3, -0.2),
    "concerned": ("sad", -0.5, 0.5),
    "asleep": ("asleep", 0.0, -1.0),
}


class Face:
    def __init__(self, node: BaseNode, place_of: Callable[[str | None], tuple[float, float] | None]) -> None:
        self._node, self._place_of = node, place_of
        self._face: FaceEvent | None = None
        self._gaze: tuple[float, float] | None = None
        self._labelled: tuple[object, ...] = ()
        self._publish = node.json_publisher(wire.FACE, LATEST)
        self._gazes = node.create_publisher(PointStamped, wire.FACE_LOOK_AT, LATEST)
        self._labels = node.create_publisher(Marker, wire.FACE_MARKER, LATEST)
        self._expressions: Any = None
        try:
            from hri_msgs.msg import Expression
        except ImportError:
            return
        self._expressions = node.create_publisher(Expression, wire.FACE_EXPRESSION, LATEST)

    def show(self, face: FaceEvent) -> None:
        self._face = face
        self._send(face)
        if self._expressions:
            name, valence, arousal = _IN_ROS4HRI[face.state if face.state == "asleep" else face.expression]
            values = {"expression": name, "valence": valence, "arousal": arousal, "confidence": 1.0}
            self._expressions.publish(self._expressions.msg_type(header=self._header(), **values))

    def poll(self, pose: tuple[float, float, float] | None) -> None:
        """People move, and so does the robot."""
        if (face := self._face) is None:
            return
        if self._gaze_of(face) != self._gaze:
            self._send(face)
        if pose and (shown := (face, round(pose[0], 1), round(pose[1], 1))) != self._labelled:
            self._labelled = shown
            text = face.state if face.expression == "neutral" else f"{face.state}, {face.expression}"
            label = Marker(header=self._header(), ns="face", type=Marker.TEXT_VIEW_FACING, text=text, color=_INK)
            label.pose.position, label.scale.z = Point(x=pose[0], y=pose[1], z=_LABEL_HEIGHT_M), _LETTER_M
            self._labels.publish(label)

    def _gaze_of(self, face: FaceEvent) -> tuple[float, float] | None:
        return self._place_of(face.person) if face.person or face.state in ("speaking", "thinking") else None

    def _send(self, face: FaceEvent) -> None:
        gaze = self._gaze = self._gaze_of(face)
        self._publish(wire.FacePayload(state=face.state, expression=face.expression, person=face.person, position=gaze))
        if gaze:
            self._gazes.publish(PointStamped(header=self._header(), point=Point(x=gaze[0], y=gaze[1], z=_EYE_HEIGHT_M)))

    def _header(self) -> Header:
        return Header(stamp=self._node.get_clock().now().to_msg(), frame_id=wire.MAP_FRAME)
