"""Converts a Llama-shaped model with SmolLM's tokenizer from safetensors to 4-bit GGUF."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 in which the weights are stored)
import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from safetensors import SafetensorError, safe_open

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import announce, hub_file

# These lose the most at 4 bits, and hold an eighth of the weights.
_EIGHT_BIT_TENSORS = ("token_embd.weight", "output.weight", "attn_v.weight")


def convert(repo: str, target: Path) -> None:
    try:
        config, tokenizer = _read_json(repo, "config.json"), _read_json(repo, "tokenizer.json")
        if not _is_smollm(config, tokenizer):
            raise ModelUnavailableError(
                f"language.model: only SmolLM models are converted, and {repo} is not one; "
                "name a GGUF file or a repository of them"
            )
        writer = gguf.GGUFWriter(target, "llama")
        writer.add_name(repo)
        _add_shape(writer, config)
        _add_tokenizer(writer, config, tokenizer)
        writer.add_chat_template(_read_json(repo, "tokenizer_config.json")["chat_template"])
        for name, weights in _tensors(repo, config):
            if weights.ndim == 1:
                writer.add_tensor(name, weights)
                continue
            kind = gguf.GGMLQuantizationType["Q8_0" if name.endswith(_EIGHT_BIT_TENSORS) else "Q4_0"]
            writer.add_tensor(name, gguf.quants.quantize(weights, kind), raw_dtype=kind)
    except (KeyError, ValueError, TypeError, SafetensorError) as error:
        raise ModelUnavailableError(
            f"{repo} cannot be converted ({type(error).__name__}: {error}); replace its files, or name a GGUF file"
        ) from error
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _read_json(repo: str, filename: str) -> Any:
    return json.loads(hub_file(repo, filename).read_bytes())


def _is_smollm(config: dict[str, Any], tokenizer: dict[str, Any]) -> bool:
    splitters = [step["type"] for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    return (
        config.get("model_type") == "llama" and not config.get("rope_scaling") and splitters == ["Digits", "ByteLevel"]
    )


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    added = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    texts = {index: text for text, index in tokenizer["model"]["vocab"].items()} | added
    indices = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([texts[index] for index in indices])
    writer.add_token_types([gguf.TokenType.CONTROL if index in added else gguf.TokenType.NORMAL for index in indices])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _tensors(repo: str, config: dict[str, Any]) -> Iterator[tuple[str, NDArray[np.float32]]]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotary_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    console = Console(stderr=True)
    with safe_open(hub_file(repo, "model.safetensors"), framework="np") as stored:
        announce(f"Converting {repo} to 4 bits (once only)")
        for key in track(stored.keys(), "Converting", console=console, disable=not console.is_terminal):
            weights = stored.get_tensor(key).astype(np.float32)
            if heads := rotary_heads.get(key.split(".")[-2]):
                # llama.cpp rotates neighbouring rows; the checkpoint pairs each head's first half with its second.
                weights = weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
            name = names.get_name(key, try_suffixes=(".weight",))
            if name is None:
                raise KeyError(key)
            yield name, weights
