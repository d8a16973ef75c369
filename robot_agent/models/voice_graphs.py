"""Cuts a Piper voice's network into its three stages, so that the costly two can run on a few frames at a time."""

from pathlib import Path

import onnx
from onnx.utils import Extractor

from robot_agent.models.graph import floats

STAGES = ("planner", "flow", "vocoder")


class UnknownLayoutError(Exception):
    """The network was not exported as Piper's published voices were."""


def write_stage(network: Path, stage: str, path: Path) -> None:
    """The planner gives frames and their mask. The flow turns those into other frames, and the vocoder into audio."""
    try:
        model = onnx.load(network)
        nodes = model.graph.node
        voiced = next(node.input[0] for node in nodes if node.name == "/dec/conv_pre/Conv")
        mask = next(node.input[1] for node in nodes if voiced in node.output and node.op_type == "Mul")
        planned = next(node.input[0] for node in nodes if node.name.startswith("/flow/") and node.op_type == "Slice")
        del model.graph.value_info[:]
        model.graph.value_info.extend(floats(name, 1, f"{name}_width", "frames") for name in (planned, mask, voiced))
        given = [each.name for each in model.graph.input]
        speaker = [name for name in given if name == "sid"]
        inputs, outputs = {
            "planner": (given, [planned, mask]),
            "flow": ([planned, mask, *speaker], [voiced]),
            "vocoder": ([voiced, *speaker], [model.graph.output[0].name]),
        }[stage]
        content = Extractor(model).extract_model(inputs, outputs).SerializeToString()
    except Exception as error:  # Protobuf's and ONNX's errors share no base class.
        raise UnknownLayoutError from error
    path.write_bytes(content)
