"""Times the harness and rustlings in turns, and prints ours as a share of theirs.

    python3 xtask/benches/beside_rustlings.py [--rounds N] [--cold-rounds N] [--section-rounds N]

It works on copies in a temporary folder, and installs rustlings there. Unix only.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INSTALL = ["cargo", "install", "rustlings", "--version", "6.5.0", "--locked", "--root"]
# For each section, a known mistake and one that only gets observations.
SLIPS = [
    ("01-motion/step", ("age += dt", "age += 1.0"), ("age += dt", "age += dt * dt")),
    (
        "02-memory/design",
        ("radius - stroke / 2.0", "radius"),
        ("radius / 10.0", "radius / 10.0 * (500.0 - particle.id as f32).signum()"),
    ),
    ("10-million/cores", ("list.clear();", ""), ("block + index", "block + index + 1")),
]

SAVES = itertools.count()

Timer = Callable[[], float]


def timed(command: list[str], folder: Path, status: int = 0) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, input="\n", capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode != status:
        sys.exit(f"{command} gave {done.returncode}, not {status}:\n{done.stdout}{done.stderr}")
    return seconds


def save(file: Path, text: str) -> None:
    """Every save differs, and moves every line, so that no result can come from a cache."""
    comment = "#" if file.suffix == ".toml" else "//"
    file.write_text(f"{comment} {time.time_ns()}" + "\n" * (1 + next(SAVES) % 7) + text)


def edit(file: Path, text: str, command: list[str], folder: Path, status: int) -> float:
    save(file, text)
    return timed(command, folder, status)


def watched(file: Path, text: str, workbook: Path) -> float:
    """From the save to the end of the verdict, in a `watch` that is already running."""
    command = ["cargo", "xtask", "watch", str(file)]
    with subprocess.Popen(command, cwd=workbook, stdout=subprocess.PIPE, text=True) as watch:
        screens = (line for line in watch.stdout or [] if line.startswith("Watching"))
        next(screens)
        # Different pauses meet the polling at different moments.
        time.sleep(0.1 + time.time() % 0.05)
        start = time.perf_counter()
        save(file, text)
        next(screens)
        seconds = time.perf_counter() - start
        watch.terminate()
    return seconds


def in_turns(rounds: int, timers: dict[str, Timer]) -> None:
    """Prints each timer's median, and its ratio to each of those that time rustlings."""
    times: dict[str, list[float]] = {name: [] for name in timers}
    for _ in range(rounds):
        for name, timer in timers.items():
            times[name].append(timer())
    theirs = [statistics.median(times[name]) for name in times if "rustlings" in name]
    for name, seconds in times.items():
        median, spread = statistics.median(seconds), f"{min(seconds):.3f} to {max(seconds):.3f}"
        ratios = "  ".join(f"{median / other:.2f}" for other in theirs)
        print(f"{name:40} {median:7.3f} s ({spread})  {ratios}", flush=True)
    print()


def every_section(workbook: Path) -> dict[str, Timer]:
    """A timer for each section's solution."""
    timers: dict[str, Timer] = {}
    for file in sorted(workbook.glob("exercises/*/*")):
        solution = workbook / "solutions" / file.parent.name / file.name
        command = ["cargo", "xtask", "test", str(file)]
        name = f"test {file.parent.name}/{file.stem}"
        timers[name] = partial(edit, file, solution.read_text(), command, workbook, 0)
    return timers


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the harness beside rustlings.")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--cold-rounds", type=int, default=5)
    parser.add_argument("--section-rounds", type=int, default=5)
    arguments = parser.parse_args()
    os.environ.pop("CARGO_TARGET_DIR", None)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        workbook, theirs = scratch / "workbook", scratch / "rustlings"
        rustlings = str(scratch / "installed/bin/rustlings")

        def install() -> float:
            return timed([*INSTALL, str(scratch / "installed"), "--force"], scratch)

        def first_verdict() -> float:
            shutil.rmtree(workbook, ignore_errors=True)
            shutil.copytree(ROOT, workbook, ignore=shutil.ignore_patterns("target", ".workbook"))
            return timed(["cargo", "xtask"], workbook)

        cold = {"cargo install rustlings": install, "cargo xtask, nothing built": first_verdict}
        in_turns(max(1, arguments.cold_rounds), cold)

        timed([rustlings, "init"], scratch)
        peers: dict[str, Timer] = {}
        for label, path, text in [
            ("if1, with tests", "03_if/if1", None),
            ("intro2, no tests", "00_intro/intro2", 'fn main() { println!("Hello"); }\n'),
        ]:
            file = theirs / f"exercises/{path}.rs"
            solved = text or file.read_text().replace("-> i32 {", "-> i32 { a.max(b)", 1)
            command = [rustlings, "run", file.stem]
            peers[f"rustlings run {label}"] = partial(edit, file, solved, command, theirs, 0)
        timers = dict(peers)
        for section, known, unknown in SLIPS:
            file = workbook / f"exercises/{section}.rs"
            right = (workbook / f"solutions/{section}.rs").read_text()
            named, described = right.replace(*known), right.replace(*unknown)
            command = ["cargo", "xtask", "test", file.stem]
            timers |= {
                f"test {file.stem}, passing": partial(edit, file, right, command, workbook, 0),
                f"test {file.stem}, named": partial(edit, file, named, command, workbook, 1),
                f"test {file.stem}, described": partial(
                    edit, file, described, command, workbook, 1
                ),
                f"watch {file.stem}, named": partial(watched, file, named, workbook),
            }
        for rounds, some in [
            (arguments.rounds, timers),
            (arguments.section_rounds, peers | every_section(workbook)),
        ]:
            if rounds > 0:
                for warm_up in some.values():
                    warm_up()
                in_turns(rounds, some)


if __name__ == "__main__":
    main()
