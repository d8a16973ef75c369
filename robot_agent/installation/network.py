"""Whether the household's topics are open to the network, by the rules of each ROS distribution and middleware."""

from collections.abc import Mapping

_LOCALHOST_ONLY, _RANGE = "ROS_LOCALHOST_ONLY", "ROS_AUTOMATIC_DISCOVERY_RANGE"
# Iron brought the range, and Kilted took the older variable away.
_WITHOUT_RANGE = ("foxy", "galactic", "humble")
_WITH_LOCALHOST_ONLY = (*_WITHOUT_RANGE, "iron", "jazzy")


def closing_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """Those that keep topics on this machine. Zenoh heeds neither."""
    if _is_zenoh(environment):
        return {}
    return {_LOCALHOST_ONLY: "1"} if environment.get("ROS_DISTRO") in _WITHOUT_RANGE else {_RANGE: "LOCALHOST"}


def exposure(environment: Mapping[str, str]) -> tuple[bool, str]:
    """Whether the topics are closed, and how they are or could be."""
    distribution, given = environment.get("ROS_DISTRO"), environment.get
    if (given("ROS_SECURITY_ENABLE"), given("ROS_SECURITY_STRATEGY")) == ("true", "Enforce"):
        return True, "closed by SROS2"
    if _is_zenoh(environment):
        return False, "open to the network, unless Zenoh's router listens only on localhost; see to that"
    if distribution in _WITH_LOCALHOST_ONLY and given(_LOCALHOST_ONLY) == "1":
        return True, "kept on this machine"
    if distribution not in _WITHOUT_RANGE and given(_RANGE) in ("LOCALHOST", "OFF"):
        if way_out := next(filter(given, ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER")), None):
            return False, f"open, unencrypted, through {way_out}; unset it, or use SROS2"
        return True, "kept on this machine"
    ((name, value),) = closing_variables(environment).items()
    return False, f"open to the network, speech included; set {name}={value} for every node, or use SROS2"


def _is_zenoh(environment: Mapping[str, str]) -> bool:
    return "zenoh" in environment.get("RMW_IMPLEMENTATION", "")
