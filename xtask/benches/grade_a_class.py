"""Grades a generated class whose marks are known, and says how long that took and in what memory.

Each student sends a whole workbook. Most of its sections are the solution, and the others a known
mistake, the starter, a syntax error or missing. No two files are alike, so no result is used twice.
Needs Linux, bubblewrap and Python 3.11.
"""

import argparse
import csv
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
KINDS = {"right": 80, "mistaken": 12, "starter": 3, "syntax": 3, "missing": 2}
REPORTS = ["grades.csv", "junit.xml", "class.html"]


def answer(kind: str, section: dict[str, Any], chance: random.Random) -> str:
    solution = ROOT / section["solution"]
    text: str = (ROOT / section["exercise"] if kind == "starter" else solution).read_text()
    if kind == "mistaken":
        known = tomllib.loads(solution.with_name("mistakes.toml").read_text())[solution.stem]
        for find, replacement in chance.choice(known)["edits"]:
            text = text.replace(find, replacement)
    return text + ("fn (\n" if kind == "syntax" else "")


def hand_in(folder: Path, number: int, sections: list[dict[str, Any]]) -> dict[str, str]:
    """Writes one submission, and returns the row that it must get."""
    chance, name = random.Random(number), f"student {number:03}"
    work = folder / name / f"workbook ({number})"
    for part in ["chapters", "fixtures", "xtask/src"]:
        shutil.copytree(ROOT / part, work / part)
    row = {}
    for section in sections:
        [kind] = chance.choices(list(KINDS), list(KINDS.values()))
        row[section["id"]] = str(int(kind == "right"))
        clutter = work / "target/harness/scratch/left over" / section["exercise"]
        for file in [clutter] if kind == "missing" else [clutter, work / section["exercise"]]:
            file.parent.mkdir(parents=True, exist_ok=True)
            mark = "#" if file.suffix == ".toml" else "//"
            text = "" if file == clutter else f"{answer(kind, section, chance)}{mark} {name}\n"
            file.write_text(text, newline="\r\n" if number % 3 == 0 else "\n")
    if number % 2 == 0:
        shutil.make_archive(str(folder / name), "zip", folder / name)
        shutil.rmtree(folder / name)
    score = sum(map(int, row.values()))
    return {"student": name, "score": str(score), "max_score": str(len(sections)), **row}


def grade(folder: Path, out: Path, wanted: list[dict[str, str]]) -> None:
    command = [str(ROOT / "target/harness/xtask-staff"), "grade", str(folder), "--out", str(out)]
    times, peak = [time.monotonic()], ""
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as grader:
        for line in grader.stderr or []:
            if line.startswith("["):
                times.append(time.monotonic())
                status = Path(f"/proc/{grader.pid}/status").read_text().splitlines()
                peak = next((row[6:].strip() for row in status if row.startswith("VmHWM")), peak)
    with (out / "grades.csv").open() as file:
        if grader.returncode != 0 or list(csv.DictReader(file)) != wanted:
            sys.exit(f"{len(wanted)} students: the grades are wrong")
    each = sorted(later - sooner for sooner, later in zip(times, times[1:], strict=False))
    print(
        f"{len(wanted)} students, all exactly right: {sum(each):.0f} s, "
        f"{sum(each) / len(each):.1f} s each, the slowest {each[-1]:.1f} s. "
        f"The grader's peak memory: {peak}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("students", type=int, nargs="?", default=100)
    size = parser.parse_args().students
    build = ["cargo", "build", "--quiet", "--package", "xtask-staff", "--profile", "harness"]
    subprocess.run(build, cwd=ROOT, check=True)
    listed = subprocess.check_output(["cargo", "xtask", "list", "--format", "json"], cwd=ROOT)
    sections = json.loads(listed)
    with tempfile.TemporaryDirectory() as scratch:
        folder, wanted = Path(scratch, "class"), list[dict[str, str]]()
        outs = [Path(scratch, f"out {run}") for run in range(4)]
        # The class of one builds the libraries.
        for out, count in zip(outs, [1, size // 10, size, size], strict=True):
            wanted += [hand_in(folder, number, sections) for number in range(len(wanted), count)]
            grade(folder, out, wanted)
        files = REPORTS + [f"feedback/{row['student']}.txt" for row in wanted]
        unlike = [f for f in files if (outs[2] / f).read_bytes() != (outs[3] / f).read_bytes()]
        print(f"Files that differ between the last two runs: {', '.join(unlike) or 'none'}")


if __name__ == "__main__":
    main()
