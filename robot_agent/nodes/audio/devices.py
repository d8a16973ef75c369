"""Opens a real microphone or loudspeaker through PortAudio."""

from collections.abc import Callable
from typing import Any, Literal

from robot_agent.errors import InputError

AUTO, NONE = "auto", "none"
_MAX_CHANNELS = 16


def open_device(
    parameter: Literal["microphone", "loudspeaker"], name: str, warn: Callable[[str], None], **options: Any
) -> Any:
    """A stream at the device's own rate, not yet started. None for `none`, or for `auto` with no device."""
    if name.lower() == NONE:
        return None
    try:
        return _open(parameter == "microphone", None if name.lower() == AUTO else name, options)
    except InputError as error:
        if name.lower() != AUTO:
            raise InputError(f"parameter {parameter}: cannot open {name[:60]!r}; {error}") from None
        warn(f"no {parameter}, so audio travels by topic alone; {error}")
        return None


def rescan_devices() -> None:
    """PortAudio lists devices only as it starts, so one that was plugged in again needs this. Close streams first."""
    import sounddevice

    sounddevice._terminate()
    sounddevice._initialize()


def _open(records: bool, device: str | None, options: dict[str, Any]) -> Any:
    try:
        import sounddevice
    except OSError:
        raise InputError("install PortAudio (libportaudio2)") from None
    kind, stream = ("input", sounddevice.InputStream) if records else ("output", sounddevice.OutputStream)
    try:
        most = int(sounddevice.query_devices(device, kind)[f"max_{kind}_channels"])
        # A sound server offers dozens of channels, and mixes them itself. Hardware may take only its own number.
        return stream(device=device, channels=most if most <= _MAX_CHANNELS else 1, **options)
    except (ValueError, sounddevice.PortAudioError):
        names = [found["name"] for found in sounddevice.query_devices() if found[f"max_{kind}_channels"]]
        raise InputError(f"name one of: {', '.join(names)}" if names else "plug one in, or set `none`") from None
