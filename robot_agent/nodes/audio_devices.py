"""Opens a real microphone or loudspeaker through PortAudio."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Literal

from robot_agent.errors import InputError

AUTO, NONE = "auto", "none"


def open_device(
    parameter: Literal["microphone", "loudspeaker"],
    name: str,
    cleanup: ExitStack,
    warn: Callable[[str], None],
    **options: Any,
) -> Any:
    """A mono stream at the device's own rate, not yet started. None for `none`, or for `auto` with no device."""
    if name.lower() == NONE:
        return None
    try:
        stream = _open(parameter == "microphone", None if name.lower() == AUTO else name, options)
    except InputError as error:
        if name.lower() != AUTO:
            raise InputError(f"parameter {parameter}: cannot open {name[:60]!r}; {error}") from None
        warn(f"no {parameter}, so audio travels by topic alone; {error}")
        return None
    cleanup.callback(stream.close)
    return stream


def _open(records: bool, device: str | None, options: dict[str, Any]) -> Any:
    try:
        import sounddevice
    except OSError:
        raise InputError("install PortAudio (libportaudio2)") from None
    try:
        return (sounddevice.InputStream if records else sounddevice.OutputStream)(device=device, channels=1, **options)
    except (ValueError, sounddevice.PortAudioError):
        channels = "max_input_channels" if records else "max_output_channels"
        names = [found["name"] for found in sounddevice.query_devices() if found[channels]]
        raise InputError(f"name one of: {', '.join(names)}" if names else "plug one in, or set `none`") from None
