"""Times `cargo xtask test` after an edit, for each shader and for a typical Rust section, in turns.

It works on a copy of the workbook, which shares the build folder.
"""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PARTS = [
    ".cargo",
    "Cargo.toml",
    "Cargo.lock",
    "chapters",
    "exercises",
    "fixtures",
    "solutions",
    "xtask",
]
ROUNDS = 21
# Each file, and an edit that makes a known mistake. The first is the one to compare with.
EXERCISES = {
    "01-motion/step.rs": ("body.age += dt", "body.age += 1.0"),
    "11-gpu/invocation.wgsl": ("index >= live", "index > live"),
    "11-gpu/layout.wgsl": ("index >= live", "index > live"),
    "11-gpu/hashing.wgsl": ("purpose + 1u", "purpose"),
    "11-gpu/births.wgsl": ("atomicSub(&counts.live, 1u);", ""),
    "11-gpu/compact.wgsl": ("workgroupBarrier(); // All have read", "//"),
    "11-gpu/cull.wgsl": ("visible[slot] = id.x", "visible[slot] = slot"),
}


def seconds(copy: Path, file: str, is_right: bool, number: int) -> float:
    text = (copy / "solutions" / file).read_text()
    text = text if is_right else text.replace(*EXERCISES[file])
    (copy / "exercises" / file).write_text(f"{text}// edit {number}\n")
    command = ["cargo", "xtask", "test", f"exercises/{file}"]
    settings = {"CARGO_TARGET_DIR": str(ROOT / "target")} | os.environ
    start = time.perf_counter()
    ran = subprocess.run(command, cwd=copy, env=settings, capture_output=True, text=True)
    end = time.perf_counter()
    if ("passed" if is_right else "known mistake") not in ran.stdout:
        raise SystemExit(ran.stdout + ran.stderr)
    return end - start


def main() -> None:
    cases = [(file, is_right) for file in EXERCISES for is_right in (True, False)]
    with tempfile.TemporaryDirectory() as folder:
        for part in PARTS:
            copy = shutil.copytree if (ROOT / part).is_dir() else shutil.copy2
            copy(ROOT / part, Path(folder) / part)
        # The first round builds.
        rounds = [
            [seconds(Path(folder), *case, number) for case in cases] for number in range(ROUNDS + 1)
        ][1:]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for index, (file, is_right) in enumerate(cases):
        ratio = medians[index] / medians[index % 2]
        print(
            f"{file:24} {'passing' if is_right else 'named':8} {medians[index]:.3f} s  {ratio:.2f}"
        )


if __name__ == "__main__":
    main()
