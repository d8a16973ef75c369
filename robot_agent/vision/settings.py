"""The `vision` section of a profile."""

from robot_agent.config import Settings


class VisionSettings(Settings):
    pass
