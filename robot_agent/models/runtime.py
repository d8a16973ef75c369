"""ONNX Runtime sessions."""

from pathlib import Path

import onnxruntime

from robot_agent.errors import ModelUnavailableError


def onnx_session(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # Spinning threads would burn a small robot's cores between calls.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    except Exception as error:
        raise ModelUnavailableError(f"{path}: not a usable ONNX model; delete or replace it") from error
