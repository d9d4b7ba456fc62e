"""Records what a release shows and stores, for the tests beside this file.

    python3 xtask/staff/tests/release/record.py CHECKOUT NAME.tar.gz

CHECKOUT is a clean checkout of the release. Unix only.
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

STORED = ["chapters/*/*.toml", "chapters/*/scenes/*", "fixtures/*/*.csv", "solutions/*/*.rs"]
TABLE = "--solution --table --format csv --steps 120 --every 40"
# The other values of each chapter's own flags.
VARIANTS = {
    "weather": ["--rng go-pcg"],
    "pools": ["--store swap --weather fire"],
    "batches": ["--mode snow", "--mode confetti", "--mode fireworks"],
    "neighbours": ["--mesh thread"],
    "clumps": ["--count 3000"],
    "forces": ["--mode flow", "--mode rope", "--mode flock", "--mode collide"],
}
JSON_COMMANDS = ["list", "test 1.1", "mistake 1.1", "bench stores --solution"]


def xtask(folder: Path, words: str) -> str:
    command = ["cargo", "xtask", *words.split()]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(f"{words}: {done.stderr}")
    return done.stdout


def fields(value: object, path: str = "") -> set[str]:
    """As JSON pointers, through the first item of each list."""
    if isinstance(value, dict):
        return {path}.union(*(fields(inner, f"{path}/{key}") for key, inner in value.items()))
    return fields(value[0], f"{path}/0") if isinstance(value, list) and value else {path}


def shown(release: Path) -> dict[str, object]:
    sections = json.loads(xtask(release, "list --format json"))
    commands = re.findall(r"^  ([a-z]+) ", xtask(release, "--help"), re.MULTILINE)
    commands.remove("help")
    tables = []
    for folder in sorted(release.glob("chapters/[0-9]*")):
        name = folder.name.split("-")[1]
        commands.append(f"run {name} --solution")
        scenes = [folder / "scene.toml", *sorted(folder.glob("scenes/*"))]
        runs = [(scene, "") for scene in scenes] + [(scenes[0], v) for v in VARIANTS.get(name, [])]
        for scene, flags in runs:
            words = f"run {name} {TABLE} {flags}".strip()
            path = scene.relative_to(release).as_posix()
            table = xtask(release, f"{words} --scene {path}")
            tables.append({"command": words, "scene": path, "table": table})
    return {
        "sections": sections,
        "flags": {
            command: sorted(set(re.findall(r"--[a-z-]+", xtask(release, f"{command} --help"))))
            for command in commands
        },
        "fields": {
            command: sorted(fields(json.loads(xtask(release, f"{command} --format json"))))
            for command in JSON_COMMANDS
        },
        "tables": tables,
    }


def used_handout(release: Path, folder: Path) -> None:
    """With answers and a backup in it, and without what no program reads."""
    xtask(release, f"handout {folder} --chapters 1-2")
    for file in ["01-motion/drift.rs", "01-motion/step.rs", "02-memory/clock.rs"]:
        shutil.copy(release / "solutions" / file, folder / "exercises" / file)
    subprocess.run([release / "target/harness/xtask", "reset", "1.2"], cwd=folder, check=True)
    for pattern in ["*.png", "*.gif", "*.svg", "*.zip", "docs/**/*.md"]:
        for unread in folder.rglob(pattern):
            unread.unlink()


def main() -> None:
    release, archive = Path(sys.argv[1]).resolve(), sys.argv[2]
    with tempfile.TemporaryDirectory() as name:
        out = Path(name)
        (out / "shown.json").write_text(json.dumps(shown(release), indent=1))
        for file in [file for pattern in STORED for file in release.glob(pattern)]:
            copy = out / "stored" / file.relative_to(release)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        page = (release / "docs/book/project.md").read_text()
        (out / "project.rs").write_text(page.split("```rust,no_run\n")[1].split("```")[0])
        used_handout(release, out / "handout")
        shutil.copytree(out / "handout/exercises", out / "class/student/exercises")
        xtask(release, f"grade {out}/class --out {out}/grades --chapters 1 --no-sandbox")
        with tarfile.open(archive, "w:gz") as tar:
            for entry in sorted(out.iterdir()):
                tar.add(entry, entry.name)


if __name__ == "__main__":
    main()
