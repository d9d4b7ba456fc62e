"""Measures the live window beside a commit that restarted its window at every save, in turns.

    python3 xtask/benches/live_window.py [--rounds N] [--against COMMIT] [--folder DIR]

It works on copies, under an X server of its own. Linux only, with Xvfb, Openbox and xdotool.
"""

import argparse
import mmap
import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A pixel of the note that a sketch shows for a section that fails, as the X server stores it.
NOTE = bytes.fromhex("8ad9ff")
SLIPS = {
    "01-motion/step": ("age += dt", "age += 1.0"),
    "07-neighbours/nearest": ("<=", "<"),
}
# Chapter 10's sketch runs this line once for each frame.
MILLION, EACH_FRAME = "10-million/instances", "instances.clear();"
COUNTING_SECONDS = 4
# In place of libGL, it drops every draw call, as if a graphics card took no time to draw.
NO_DRAWING = """
#include <dlfcn.h>
#include <string.h>
static void nothing(void) {}
void *glXGetProcAddress(const char *name) {
    void *(*real)(const char *) = dlsym(dlopen("libGLX.so.0", RTLD_NOW), "glXGetProcAddress");
    return strncmp(name, "glDrawElements", 14) ? real(name) : nothing;
}
void *glXGetProcAddressARB(const char *name) { return glXGetProcAddress(name); }
"""


def wait_until(has_happened: Callable[[], bool]) -> None:
    start = time.monotonic()
    while not has_happened():
        if time.monotonic() - start > 240:
            sys.exit("the sketch did not do what was expected")
        time.sleep(0.01)


def has_window() -> bool:
    search = ["xdotool", "search", "--onlyvisible", "--name", "Particle Workbook"]
    return subprocess.run(search, capture_output=True).returncode == 0


def solve(workbook: Path, section: str) -> tuple[Path, str]:
    """Solves its chapter, and gives the section's file and solution."""
    chapter = section.split("/")[0]
    for exercise in (workbook / "exercises" / chapter).glob("*.rs"):
        shutil.copy(workbook / "solutions" / chapter / exercise.name, exercise)
    file = workbook / "exercises" / f"{section}.rs"
    return file, file.read_text()


@contextmanager
def opened(
    workbook: Path, words: list[str], variables: dict[str, str]
) -> Iterator[tuple[int, bytearray]]:
    """A command in a terminal, once its window is open. Gives its process and what it prints."""
    keys, terminal = pty.openpty()
    printed = bytearray()

    def listen() -> None:
        with suppress(OSError):
            while chunk := os.read(keys, 4096):
                printed.extend(chunk)

    environment = os.environ | variables | {"TERM": "xterm"}
    command = ["cargo", "xtask", *words]
    with subprocess.Popen(
        command, cwd=workbook, env=environment, stdin=terminal, stdout=terminal, stderr=terminal
    ) as process:
        os.close(terminal)
        threading.Thread(target=listen, daemon=True).start()
        try:
            if words[0] == "watch":
                wait_until(lambda: b"quit" in printed)
                os.write(keys, b"r")
            wait_until(has_window)
            time.sleep(2)
            yield process.pid, printed
        finally:
            process.terminate()
    wait_until(lambda: not has_window())


def seconds_to_new_code(screen: mmap.mmap, section: str, workbook: Path) -> float:
    file, right = solve(workbook, section)
    with opened(workbook, ["watch", section.split("/")[1]], {}):
        if screen.find(NOTE, 0) >= 0:
            sys.exit("the sketch has a note before the save")
        start = time.perf_counter()
        file.write_text(f"{right.replace(*SLIPS[section])}// {time.time_ns()}\n")
        wait_until(lambda: screen.find(NOTE, 0) >= 0)
        return time.perf_counter() - start


def ms_a_frame(variables: dict[str, str], workbook: Path) -> float:
    file, right = solve(workbook, MILLION)
    file.write_text(right.replace(EACH_FRAME, f'println!("frame!"); {EACH_FRAME}', 1))
    with opened(workbook, ["run", "million"], variables) as (_, printed):

        def next_frame() -> tuple[float, int]:
            seen = printed.count(b"frame!")
            wait_until(lambda: printed.count(b"frame!") > seen)
            return time.perf_counter(), printed.count(b"frame!")

        start, first = next_frame()
        time.sleep(COUNTING_SECONDS)
        end, last = next_frame()
        return 1000 * (end - start) / (last - first)


def processor_seconds(process: int) -> float:
    """With its children."""
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    lists = Path(f"/proc/{process}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    own = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(processor_seconds, children))


def percent_of_a_core_when_paused(section: str, workbook: Path) -> float:
    solve(workbook, section)
    with opened(workbook, ["run", section[3:].split("/")[0]], {}) as (process, _):
        subprocess.run(["xdotool", "key", "p"], check=True)
        time.sleep(3)
        before = processor_seconds(process)
        time.sleep(COUNTING_SECONDS)
        return 100 * (processor_seconds(process) - before) / COUNTING_SECONDS


def copies(folder: Path, against: str) -> list[Path]:
    """Of the other commit, and of this one."""
    for name, commit in [("before", against), ("now", "HEAD")]:
        (folder / name).mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "--extract"], input=archive, cwd=folder / name, check=True)
    return [folder / "before", folder / "now"]


def without_drawing(folder: str) -> dict[str, str]:
    command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", f"{folder}/libGL.so"]
    libraries = ["-Wl,--no-as-needed", "-l:libGLX.so.0"]
    subprocess.run(command + libraries, input=NO_DRAWING, text=True, check=True)
    return {"LD_LIBRARY_PATH": folder}


def measure(
    workbooks: list[Path], screen: mmap.mmap, no_drawing: dict[str, str], rounds: int
) -> None:
    rows: dict[str, Callable[[Path], float]] = {}
    for section in SLIPS:
        rows[f"seconds from a save, {section}"] = partial(seconds_to_new_code, screen, section)
    rows["ms a frame, million"] = partial(ms_a_frame, {})
    rows["the same, no drawing"] = partial(ms_a_frame, no_drawing)
    rows["the same, no limit of 60 Hz"] = partial(ms_a_frame, no_drawing | {"vblank_mode": "0"})
    for section in ["01-motion/step", MILLION]:
        rows[f"% of a core, paused, {section}"] = partial(percent_of_a_core_when_paused, section)
    print(f"{'':50}{'before':>8}{'now':>8}{'ratio':>8}")
    for name, one in rows.items():
        turns = [[one(workbook) for workbook in workbooks] for _ in range(rounds)]
        before, now = (statistics.median(side) for side in zip(*turns, strict=True))
        print(f"{name:50}{before:8.2f}{now:8.2f}{now / before:8.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--against", default="bd506a7", help="a commit that restarts its window")
    parser.add_argument("--folder", type=Path, help="keeps the copies and their builds")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        workbooks = copies(options.folder or Path(scratch), options.against)
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", scratch]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                os.environ["DISPLAY"] = f":{next(server.stdout or iter('')).strip()}"
                subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                with Path(scratch, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                measure(workbooks, screen, without_drawing(scratch), options.rounds)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
