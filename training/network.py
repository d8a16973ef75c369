"""BERT or RoBERTa in plain torch, frozen but for a low-rank adapter, its norms and biases, and one head."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from robot_agent.dialogue.reading import act_of
from robot_agent.locales.tagger import columns
from robot_agent.models.pair_encoder import first_position, read_config, read_weights

_GAIN = 2.0
_DROPOUT = 0.1
_UNLIKELY = 2.0
# Three times as fast where the CPU has it, and far slower where not.
_PRODUCTS = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class _Adapted(nn.Module):
    def __init__(self, published: dict[str, Tensor], rank: int, *names: str) -> None:
        super().__init__()
        weight = torch.cat([published[f"{name}.weight"] for name in names])
        self.names, self.weight = names, weight.to(_PRODUCTS)
        self.bias = nn.Parameter(torch.cat([published[f"{name}.bias"] for name in names]))
        self.down = nn.Parameter(torch.randn(rank, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.up = nn.Parameter(torch.zeros(weight.shape[0], rank))

    def forward(self, x: Tensor) -> Tensor:
        x = x.to(_PRODUCTS)
        frozen = functional.linear(x, self.weight, self.bias.to(_PRODUCTS))
        return torch.addmm(frozen, functional.linear(x, self.down.to(_PRODUCTS)), self.up.to(_PRODUCTS).T, alpha=_GAIN)

    def trained(self) -> dict[str, Tensor]:
        found: dict[str, Tensor] = {}
        for name, up, bias in zip(
            self.names, *(each.chunk(len(self.names)) for each in (self.up, self.bias)), strict=True
        ):
            found |= {f"{name}.up": up * _GAIN, f"{name}.down": self.down, f"{name}.bias": bias}
        return found

    def resume(self, trained: dict[str, Tensor]) -> None:
        self.down.copy_(trained[f"{self.names[0]}.down"])
        self.up.copy_(torch.cat([trained[f"{name}.up"] for name in self.names]) / _GAIN)
        self.bias.copy_(torch.cat([trained[f"{name}.bias"] for name in self.names]))


class _Norm(nn.Module):
    def __init__(self, published: dict[str, Tensor], name: str, epsilon: float) -> None:
        super().__init__()
        self.name, self.epsilon = name, epsilon
        self.weight, self.bias = (nn.Parameter(published[f"{name}.{part}"].clone()) for part in ("weight", "bias"))

    def forward(self, x: Tensor) -> Tensor:
        return functional.layer_norm(x, self.weight.shape, self.weight, self.bias, self.epsilon)

    def trained(self) -> dict[str, Tensor]:
        return {f"{self.name}.weight": self.weight, f"{self.name}.bias": self.bias}

    def resume(self, trained: dict[str, Tensor]) -> None:
        for name, parameter in self.trained().items():
            parameter.copy_(trained[name])


class _Layer(nn.Module):
    def __init__(self, published: dict[str, Tensor], name: str, rank: int, heads: int, epsilon: float) -> None:
        super().__init__()
        self.heads = heads
        self.attention = _Adapted(
            published, rank, *(f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        )
        self.attended = _Adapted(published, rank, f"{name}.attention.output.dense")
        self.wide = _Adapted(published, rank, f"{name}.intermediate.dense")
        self.narrow = _Adapted(published, rank, f"{name}.output.dense")
        self.first_norm = _Norm(published, f"{name}.attention.output.LayerNorm", epsilon)
        self.last_norm = _Norm(published, f"{name}.output.LayerNorm", epsilon)

    def forward(self, x: Tensor, is_token: Tensor) -> Tensor:
        """`x` has a row for each token of the batch."""
        query, key, value = self.attention(x).float().view(*is_token.shape, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        # For sentences this short, the plain products are quicker than torch's fused attention.
        scores = (query @ key.mT / key.shape[-1] ** 0.5).masked_fill(~is_token[:, None, None, :], -1e4)
        attended = scores.softmax(-1) @ value
        x = self.first_norm(x + self.attended(attended.transpose(1, 2).reshape(x.shape)))
        output: Tensor = self.last_norm(x + self.narrow(functional.gelu(self.wide(x))))
        return output


class Network(nn.Module):
    def __init__(self, repo: str, classes: int, rank: int) -> None:
        super().__init__()
        config, published = read_config(repo), {name: torch.tensor(each) for name, each in read_weights(repo).items()}
        epsilon, heads = config["layer_norm_eps"], config["num_attention_heads"]
        self.words, self.positions, segments = (
            published[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        self.positions = self.positions[first_position(config) :] + segments[0]
        self.norm = _Norm(published, "embeddings.LayerNorm", epsilon)
        self.layers = nn.ModuleList(
            _Layer(published, f"encoder.layer.{number}", rank, heads, epsilon)
            for number in range(config["num_hidden_layers"])
        )
        self.head = nn.Linear(config["hidden_size"], classes)
        # A reader's head begins with the rows that mark an answer's two ends.
        for name, parameter in self.head.named_parameters():
            if (marks := published.get(f"qa_outputs.{name}")) is not None:
                parameter.data[: len(marks)] = marks

    def forward(self, tokens: Tensor, is_token: Tensor) -> Tensor:
        x = self.norm(self.words[tokens] + self.positions[: tokens.shape[1]]).flatten(0, 1)
        x = functional.dropout(x, _DROPOUT, self.training)
        for layer in self.layers:
            x = layer(x, is_token)
        logits: Tensor = self.head(functional.dropout(x, _DROPOUT, self.training))
        return logits.view(*tokens.shape, -1)

    def trained(self) -> dict[str, Tensor]:
        """Under the published model's names."""
        found: dict[str, Tensor] = {"head.weight": self.head.weight, "head.bias": self.head.bias}
        for module in self.modules():
            if isinstance(module, _Adapted | _Norm):
                found |= module.trained()
        return {name: tensor.detach().half().clone() for name, tensor in found.items()}

    def resume(self, adapter: Path, intents: Sequence[str] = ()) -> None:
        """`intents` are a tagger's, which may have grown since."""
        trained = load_file(adapter)
        with torch.no_grad():
            for module in self.modules():
                if isinstance(module, _Adapted | _Norm):
                    module.resume(trained)
            if intents:
                self._resume_intents(adapter, trained, intents)
            else:
                self.head.load_state_dict({name: trained[f"head.{name}"] for name in ("weight", "bias")})

    def _resume_intents(self, adapter: Path, trained: dict[str, Tensor], intents: Sequence[str]) -> None:
        """A new intent starts as a less likely copy of its act's plain one, where there is one."""
        with safe_open(adapter, "pt") as file:
            known: list[str] = json.loads(file.metadata()["about"])["intents"]
        for row, intent in enumerate(intents):
            if likest := next((each for each in (intent, act_of(intent)) if each in known), None):
                self.head.weight[row] = trained["head.weight"][known.index(likest)]
                self.head.bias[row] = trained["head.bias"][known.index(likest)] - _UNLIKELY * (likest != intent)
        # Tags are only ever added at the end of theirs.
        of = columns(len(intents))
        for name, parameter in self.head.named_parameters():
            rest = trained[f"head.{name}"][len(known) :]
            kept, parameter[of.starts] = rest.tensor_split([of.starts.start - of.starts.stop])
            parameter[of.stances.start : of.stances.start + len(kept)] = kept
