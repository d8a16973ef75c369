"""CPU and memory of the four nodes of a robot while they listen, and watch at five frames a second.

The peer is the same set of nodes before a picture that never stops moving, so that the detector runs on each frame.
"""

import os
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from bench._rig import SHARED, Rig, enter_private_network, frames, program, resident_gb

SETTLE_S, MEASURE_S = 3, 15


def report(rig: Rig, label: str, shots: list[bytes]) -> None:
    rig.show(shots)
    while rig.cpu_shares(SETTLE_S)["agent"] > 0.2:  # Thinking is not idling.
        pass
    rig.frames_seen = 0
    shares = rig.cpu_shares(MEASURE_S)
    parts = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
    weights_gb = resident_gb(rig.nodes["agent"], ".gguf")
    sizes_gb = {name: resident_gb(process) - weights_gb * (name == "agent") for name, process in rig.nodes.items()}
    rate = f"{rig.frames_seen / MEASURE_S:.1f} frames a second"
    print(f"{label}: {sum(shares.values()):.1%} of a core ({parts}), {rate}")
    parts = ", ".join(f"{name} {size_gb:.2f}" for name, size_gb in sizes_gb.items())
    print(f"  {sum(sizes_gb.values()):.2f} GB ({parts}), and {weights_gb:.2f} GB of mapped weights", flush=True)


def main() -> None:
    if not os.environ.get("PRIVATE_ROS_NETWORK"):
        fetch = program("cli.main:main", "models", "fetch", "--profile", "small", "--llm", "none")
        subprocess.run(
            fetch, env={"ROBOT_AGENT_MODELS": str(SHARED / "models"), **os.environ}, check=True, capture_output=True
        )
    enter_private_network("bench.idle")
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        os.environ["ROS_LOG_DIR"] = str(folder / "logs")
        memory, photos = folder / "memory.db", sorted(SHARED.glob("data/faces/*/*.png"))[:4]
        samples = [*photos[:3], *sorted(SHARED.glob("data/speech/*.flac"))[:3]]
        enrol = program("cli.main:main", "people", "enrol", "Ada", *samples, "--memory", memory, "--consent")
        subprocess.run(enrol, check=True, capture_output=True)
        rig = Rig(cleanup, folder)
        rig.start("agent", home="cottage", memory=memory)
        rig.start("hearing", microphone="none", memory=memory)
        rig.start("speech", loudspeaker="none")
        rig.start("vision", memory=memory)
        rig.until_ready()
        # The model's pages count only once it has run.
        rig.tell("My sister is coming to stay next week, and I am nervous about it.")
        rig.until(lambda: "model_call" in rig.log("agent"))
        print("Idle, the targets are 10% of a core, and 1.5 GB besides the mapped weights.")
        for detector in ("yolox", "detr"):
            if detector == "detr":
                (folder / "detr.yaml").write_text("vision: {detector: detr}\n")
                rig.start("vision", memory=memory, profile=folder / "detr.yaml")
                rig.until_ready()
            report(rig, f"{detector}, an empty room", frames(None, (0,) * 4))
            report(rig, f"{detector}, a known person keeping still", frames(photos[3], (0,) * 4))
            report(rig, f"{detector}, that person always moving", frames(photos[3], (0, 20, 40, 20)))
        rig.start("agent", home="cottage", memory=memory, model="none", profile="small")
        rig.start("hearing", microphone="none", memory=memory, profile="small")
        rig.start("vision", memory=memory, profile="small")
        rig.until_ready()
        rig.tell("Where is my sister staying?")
        report(rig, "the small profile with no model (the target is 1 GB)", frames(photos[3], (0,) * 4))


if __name__ == "__main__":
    main()
