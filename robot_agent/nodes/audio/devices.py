"""Opens a real microphone or loudspeaker through PortAudio."""

import subprocess
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from robot_agent.errors import InputError
from robot_agent.hearing.audio import Samples, mono

AUTO, NONE = "auto", "none"
_MAX_CHANNELS = 16
# Its channel 0 is the cleaned voice. The others are raw microphones, and what it plays.
_ARRAY_NAME, _ARRAY_CHANNELS = "respeaker", 6

Warn = Callable[[str], None]


def open_loudspeaker(name: str, warn: Warn, **options: Any) -> Any:
    """A stream at the device's own rate, not yet started. None for `none`, or for `auto` with no device."""
    return _open("loudspeaker", name, warn, partial(_loudspeaker, options))


def open_microphone(name: str, channel: int | str, warn: Warn, take: Callable[[Samples], None], **options: Any) -> Any:
    """As `open_loudspeaker`. `channel` is a number, `mix` or `auto`. `take` gets mono blocks, on PortAudio's thread."""
    return _open("microphone", name, warn, partial(_microphone, channel, take, options))


def _open(parameter: Literal["microphone", "loudspeaker"], name: str, warn: Warn, stream: Callable[[Any], Any]) -> Any:
    if name.lower() == NONE:
        return None
    try:
        return _stream_of(
            "input" if parameter == "microphone" else "output", None if name.lower() == AUTO else name, stream
        )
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


def _stream_of(kind: str, name: str | None, stream: Callable[[Any], Any]) -> Any:
    try:
        import sounddevice
    except OSError:
        raise InputError("install PortAudio (libportaudio2)") from None
    try:
        return stream(sounddevice.query_devices(name, kind))
    except (ValueError, sounddevice.PortAudioError):
        names = [found["name"] for found in sounddevice.query_devices() if found[f"max_{kind}_channels"]]
        raise InputError(f"name one of: {', '.join(names)}" if names else "plug one in, or set `none`") from None


def _loudspeaker(options: dict[str, Any], device: Any) -> Any:
    import sounddevice

    # A sound server offers dozens of channels, and mixes them itself. Hardware may take only its own number.
    most = device["max_output_channels"]
    return sounddevice.OutputStream(device=device["index"], channels=most if most <= _MAX_CHANNELS else 1, **options)


def _microphone(wanted: int | str, take: Callable[[Samples], None], options: dict[str, Any], device: Any) -> Any:
    import sounddevice

    is_server, channels = device["max_input_channels"] > _MAX_CHANNELS, device["max_input_channels"]
    if wanted == AUTO and _ARRAY_NAME in (_default_source() if is_server else device["name"]).lower():
        wanted = 0
    channel = wanted if isinstance(wanted, int) else None
    if is_server:  # Asked for fewer channels than an array has, it would mix them.
        channels = 1 if channel is None else max(_ARRAY_CHANNELS, channel + 1)
    if channel is not None and channel >= channels:
        raise InputError(f"its channels are 0 to {channels - 1}, so correct `hearing.channel`")

    def on_block(frames: Samples, *_: Any) -> None:
        take(mono(frames if channel is None else frames[:, [channel]]))

    return sounddevice.InputStream(
        device=device["index"], channels=channels, dtype="float32", callback=on_block, **options
    )


def _default_source() -> str:
    """What a sound server records from. PortAudio knows it only as `default`."""
    try:
        return subprocess.run(["pactl", "get-default-source"], capture_output=True, text=True, timeout=2).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
