"""Converts SmolLM2 or SmolLM3 from safetensors to 4-bit GGUF, holding one converted tensor at a time."""

import json
import math
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 in which the weights are stored)
import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from safetensors import SafetensorError, safe_open

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import announce, hub_file, user_file

# These lose the most at 4 bits, and hold an eighth of the weights.
_EIGHT_BIT_TENSORS = ("token_embd.weight", "output.weight", "attn_v.weight")
_HEADS_AT_ONCE = 16


class _Family(NamedTuple):
    """`splitters` are the steps of the tokenizer that llama.cpp knows as `pre_tokenizer`."""

    splitters: list[str]
    pre_tokenizer: str
    is_sharded: bool


# By `model_type`, which is also llama.cpp's name for the architecture.
_FAMILIES = {
    "llama": _Family(["Digits", "ByteLevel"], "smollm", is_sharded=False),
    "smollm3": _Family(["Split", "ByteLevel"], "smaug-bpe", is_sharded=True),
}


class _Tensor(NamedTuple):
    file: Path
    key: str
    shape: tuple[int, ...]
    name: str

    @property
    def kind(self) -> gguf.GGMLQuantizationType:
        bits = "F32" if len(self.shape) == 1 else "Q8_0" if self.name.endswith(_EIGHT_BIT_TENSORS) else "Q4_0"
        return gguf.GGMLQuantizationType[bits]

    @property
    def byte_shape(self) -> tuple[int, ...]:
        return gguf.quants.quant_shape_to_byte_shape(self.shape, self.kind)


def convert(repo: str, target: Path) -> None:
    try:
        config, tokenizer = _read_json(repo, "config.json"), _read_json(repo, "tokenizer.json")
        family = _family(repo, config, tokenizer)
        writer = gguf.GGUFWriter(target, config["model_type"])
        writer.add_name(repo)
        _add_shape(writer, config)
        _add_tokenizer(writer, config, tokenizer, family)
        template = _read_json(repo, "tokenizer_config.json").get("chat_template")
        writer.add_chat_template(template or hub_file(repo, "chat_template.jinja").read_text(encoding="utf-8"))
        tensors = _list_tensors(_weight_files(repo, family), config)
        announce(f"Converting {repo} to 4 bits (once only)")
        _write(writer, tensors, config)
    except (KeyError, ValueError, TypeError, SafetensorError) as error:
        raise ModelUnavailableError(
            f"{repo} cannot be converted ({type(error).__name__}: {error}); replace its files, or name a GGUF file"
        ) from error


def _read_json(repo: str, filename: str) -> Any:
    return json.loads(hub_file(repo, filename).read_bytes())


def _family(repo: str, config: dict[str, Any], tokenizer: dict[str, Any]) -> _Family:
    family = _FAMILIES.get(config.get("model_type", ""))
    splitters = [step["type"] for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    if family is None or config.get("rope_scaling") or splitters != family.splitters:
        raise ModelUnavailableError(
            f"language.model: only SmolLM models are converted, and {repo} is not one; "
            "name a GGUF file or a repository of them"
        )
    return family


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


def _add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any], family: _Family) -> None:
    added = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    texts = {index: text for text, index in tokenizer["model"]["vocab"].items()} | added
    indices = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(family.pre_tokenizer)
    writer.add_token_list([texts[index] for index in indices])
    writer.add_token_types([gguf.TokenType.CONTROL if index in added else gguf.TokenType.NORMAL for index in indices])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _weight_files(repo: str, family: _Family) -> list[Path]:
    if not family.is_sharded or user_file(f"{repo}/model.safetensors"):
        return [hub_file(repo, "model.safetensors")]
    shards = set(_read_json(repo, "model.safetensors.index.json")["weight_map"].values())
    return [hub_file(repo, shard) for shard in sorted(shards)]


def _list_tensors(files: list[Path], config: dict[str, Any]) -> list[_Tensor]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = []
    for file in files:
        with safe_open(file, framework="np") as stored:
            for key in stored.keys():  # noqa: SIM118  (it is no dict)
                name = names.get_name(key, try_suffixes=(".weight",))
                if name is None:
                    raise KeyError(key)
                tensors.append(_Tensor(file, key, tuple(stored.get_slice(key).get_shape()), name))
    return tensors


def _write(writer: gguf.GGUFWriter, tensors: list[_Tensor], config: dict[str, Any]) -> None:
    for tensor in tensors:
        size = math.prod(tensor.byte_shape)
        writer.add_tensor_info(tensor.name, tensor.byte_shape, np.dtype(np.uint8), size, tensor.kind)
    console, head_rows = Console(stderr=True), config["hidden_size"] // config["num_attention_heads"]
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for tensor in track(tensors, "Converting", console=console, disable=not console.is_terminal):
            writer.write_tensor_data(_converted(tensor, head_rows))
    finally:
        writer.close()


def _converted(tensor: _Tensor, head_rows: int) -> NDArray[Any]:
    if len(tensor.shape) == 1:
        return _rows(tensor, 0, tensor.shape[0])
    converted, step = np.empty(tensor.byte_shape, np.uint8), _HEADS_AT_ONCE * head_rows
    for start in range(0, len(converted), step):
        rows = _rows(tensor, start, min(start + step, len(converted)))
        if tensor.name.endswith(("attn_q.weight", "attn_k.weight")):
            # llama.cpp rotates neighbouring rows; the checkpoint pairs each head's first half with its second.
            rows = rows.reshape(-1, 2, head_rows // 2, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
        converted[start : start + step] = gguf.quants.quantize(rows, tensor.kind)
    return converted


def _rows(tensor: _Tensor, start: int, end: int) -> NDArray[np.float32]:
    # The file is opened each time, because what is read through its mapping stays in memory until it is closed.
    with safe_open(tensor.file, framework="np") as stored:
        return np.asarray(stored.get_slice(tensor.key)[start:end], np.float32)
