"""The `hearing` section of a profile."""

from robot_agent.config import Settings


class HearingSettings(Settings):
    pass
