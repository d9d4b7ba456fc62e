"""Grades generated classes whose marks are known, and says how long that took and in what memory.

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
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
KINDS = {"right": 80, "mistaken": 12, "starter": 3, "syntax": 3, "missing": 2}
FIRST_ID = 1000


def answer(kind: str, section: dict[str, Any], chance: random.Random) -> str:
    solution = ROOT / section["solution"]
    text: str = (ROOT / section["exercise"] if kind == "starter" else solution).read_text()
    if kind == "mistaken":
        known = tomllib.loads(solution.with_name("mistakes.toml").read_text())[solution.stem]
        for find, replacement in chance.choice(known)["edits"]:
            text = text.replace(find, replacement)
    if solution.suffix == ".rs":
        # Code of the student's own, so that the search for copies has different answers to compare.
        terms = "".join(f" {chance.choice('+-*/')} {chance.randrange(1, 99)}.0" for _ in range(12))
        text += f"fn _own(x: f32) -> f32 {{ x{terms} }}\n"
    return text + ("fn (\n" if kind == "syntax" else "")


def hand_in(folder: Path, number: int, sections: list[dict[str, Any]]) -> list[str]:
    """Writes one submission, and returns the points that its sections must get."""
    chance, name = random.Random(number), f"student {number:04}"
    work = folder / name / f"workbook ({number})"
    for part in ["chapters/common", "fixtures", "xtask/src"]:
        shutil.copytree(ROOT / part, work / part)
    points = []
    for section in sections:
        [kind] = chance.choices(list(KINDS), list(KINDS.values()))
        points.append(str(int(kind == "right")))
        clutter = work / "target/harness/scratch/left over" / section["exercise"]
        for file in [clutter] if kind == "missing" else [clutter, work / section["exercise"]]:
            file.parent.mkdir(parents=True, exist_ok=True)
            mark = "#" if file.suffix == ".toml" else "//"
            text = "" if file == clutter else f"{answer(kind, section, chance)}{mark} {name}\n"
            file.write_text(text, newline="\r\n" if number % 3 == 0 else "\n")
    if number % 2 == 0:
        pack(folder / name)
    return points


def pack(folder: Path) -> None:
    shutil.make_archive(str(folder), "zip", folder)
    shutil.rmtree(folder)


def as_from_canvas(folder: Path, scratch: Path) -> list[str]:
    """Writes a download and a gradebook export, and returns the arguments that grade them."""
    for submission in filter(Path.is_dir, list(folder.iterdir())):
        pack(submission)
    rows = ["Student,ID,Section,Week 1 (1)", "Points Possible,,,"]
    with zipfile.ZipFile(scratch / "submissions.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for number, file in enumerate(sorted(folder.iterdir()), FIRST_ID):
            download.write(file, f"student_{number}_{number}_work.zip")
            rows.append(f"Student,{number},A,")
    (scratch / "export.csv").write_text("\n".join(rows))
    roster = ["--roster", str(scratch / "export.csv"), "--column", "Week 1"]
    return [str(scratch / "submissions.zip"), *roster]


def grade(root: Path, arguments: list[str], wanted: list[list[str]]) -> str:
    with tempfile.TemporaryDirectory() as out:
        command = [str(root / "target/harness/xtask-staff"), "grade", *arguments, "--out", out]
        start, peak, quiet = time.monotonic(), 0, subprocess.DEVNULL
        with subprocess.Popen(command, cwd=root, stdout=quiet, stderr=quiet) as grader:
            while grader.poll() is None:
                status = Path(f"/proc/{grader.pid}/status").read_text().splitlines()
                peak = next((int(row.split()[1]) for row in status if "VmHWM" in row), peak)
                time.sleep(0.05)
        seconds = time.monotonic() - start
        if grader.returncode != 0:
            sys.exit(f"This failed in {root}: {command}")
        with Path(out, "grades.csv").open() as file:
            if [row[3:] for row in csv.reader(file)][1:] != wanted:
                sys.exit(f"{len(wanted)} students: the grades are wrong")
        page = Path(out, "class.html").stat().st_size
    return (
        f"{len(wanted)} students, all exactly right: {seconds:.1f} s, "
        f"{seconds / len(wanted):.3f} s each. The grader's peak memory is {peak / 1000:.0f} MB, "
        f"and the class page has {page / 1e6:.1f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("students", type=int, nargs="*", default=[100])
    parser.add_argument("--chapter", help="its number. The default is all chapters")
    parser.add_argument("--canvas", action="store_true", help="grade a download, with a roster")
    parser.add_argument("--beside", type=Path, help="another checkout, which grades in turns")
    options = parser.parse_args()
    roots = [*filter(None, [options.beside]), ROOT]
    build = ["cargo", "build", "--quiet", "--package", "xtask-staff", "--profile", "harness"]
    for root in roots:
        subprocess.run(build, cwd=root, check=True)
    listed = subprocess.check_output(["cargo", "xtask", "list", "--format", "json"], cwd=ROOT)
    sections = [
        section
        for section in json.loads(listed)
        if options.chapter in [None, section["number"].split(".")[0]]
    ]
    chapters = ["--chapters", options.chapter] if options.chapter else []
    # The class of two builds the libraries.
    for turn, size in enumerate([2, *options.students]):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "class")
            wanted = [hand_in(folder, number, sections) for number in range(size)]
            place = as_from_canvas(folder, Path(scratch)) if options.canvas else [str(folder)]
            for root in roots[:: -1 if turn % 2 else 1]:
                result = grade(root, place + chapters, wanted)
                if turn > 0:
                    print(f"{'Here' if root == ROOT else 'Beside'}: {result}", flush=True)


if __name__ == "__main__":
    main()
