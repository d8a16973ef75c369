"""Whisper as OpenAI's own package runs it, on torch. It is given the same weights as the default engine."""

import re

from robot_agent.errors import ModelUnavailableError
from robot_agent.hearing.audio import Samples
from robot_agent.hearing.engine import Transcript, token_cap
from robot_agent.hearing.settings import HearingSettings
from robot_agent.models.whisper import published_weights

# From the tensor names on the hub to those of the package, applied in order.
_RENAMES = (
    (r"^model\.", ""),
    (r"\.layers\.", ".blocks."),
    (r"^encoder\.layer_norm", "encoder.ln_post"),
    (r"^decoder\.layer_norm", "decoder.ln"),
    (r"final_layer_norm", "mlp_ln"),
    (r"_layer_norm", "_ln"),
    (r"self_attn", "attn"),
    (r"encoder_attn", "cross_attn"),
    (r"q_proj", "query"),
    (r"k_proj", "key"),
    (r"v_proj", "value"),
    (r"out_proj", "out"),
    (r"fc1", "mlp.0"),
    (r"fc2", "mlp.2"),
    (r"embed_tokens", "token_embedding"),
    (r"embed_positions\.weight", "positional_embedding"),
)
_HEAD_WIDTH = 64


class OpenAiEngine:
    def __init__(self, settings: HearingSettings) -> None:
        try:
            import torch
            from whisper.model import ModelDimensions, Whisper
        except ImportError:
            raise ModelUnavailableError(
                "hearing, engine: openai-whisper is not installed; run `pip install openai-whisper`, or use `onnx`"
            ) from None
        self._language = settings.language
        torch.set_num_threads(settings.threads)
        weights = {_renamed(name): torch.from_numpy(each) for name, each in published_weights(settings.model).items()}
        words, width = weights["decoder.token_embedding.weight"].shape
        layers = sum(name.startswith("encoder.") and name.endswith(".mlp.0.weight") for name in weights)
        shape = {"state": width, "head": width // _HEAD_WIDTH, "layer": layers}
        both_halves = {f"n_{half}_{key}": value for half in ("audio", "text") for key, value in shape.items()}
        self._model = Whisper(
            ModelDimensions(n_mels=80, n_audio_ctx=1500, n_text_ctx=448, n_vocab=words, **both_halves)
        )
        self._model.load_state_dict(weights)

    def transcribe(self, utterance: Samples, hint: str = "") -> Transcript:
        import whisper

        mel = whisper.log_mel_spectrogram(whisper.pad_or_trim(utterance))
        cap = token_cap(utterance)
        options = whisper.DecodingOptions(
            language=self._language, prompt=hint or None, without_timestamps=True, sample_len=cap, fp16=False
        )
        result = self._model.decode(mel, options)
        return Transcript(result.text, result.avg_logprob, finished=len(result.tokens) < cap)


def _renamed(name: str) -> str:
    for pattern, replacement in _RENAMES:
        name = re.sub(pattern, replacement, name)
    return name
