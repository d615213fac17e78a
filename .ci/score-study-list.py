#!/usr/bin/env python3
"""Judges right solutions to the study list, and prints a line for each.

Usage: score-study-list.py JUDGE [--published FILE.jsonl] [NUMBER...]

It judges the model answers in Python, or with --published the solutions in that file, which has one
problem on each line: {"number": 1, "solutions": {"Solution.go": "..."}}. Each must be accepted with
no warning that it is near its time limit.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

PROBLEMS = Path(__file__).resolve().parent.parent / "problems" / "study-list"


def solutions(published: Path | None) -> Iterator[tuple[int, str, str]]:
    """The number of each solution's problem, its file's name, and its text."""
    if published is None:
        for file in sorted(PROBLEMS.glob("*/solution.py")):
            yield int(file.parent.name[:4]), file.name, file.read_text(encoding="utf-8")
        return
    for line in published.read_text(encoding="utf-8").splitlines():
        problem = json.loads(line)
        for name, text in problem["solutions"].items():
            yield problem["number"], name, text


def is_accepted(judge: Path, number: int, file: Path) -> bool:
    record = {"JUDGE_RECORD": str(file.parent / "record")}
    started = time.monotonic()
    run = subprocess.run(
        [str(judge), "run", str(number), file.name],
        cwd=file.parent,
        env=os.environ | record,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    is_good = run.returncode == 0 and "over half the time limit" not in run.stderr
    shown = run.stdout.partition("\n")[0] + "\n" if is_good else run.stdout
    print(f"{time.monotonic() - started:4.1f} s  {shown}{run.stderr}".rstrip(), flush=True)
    return is_good


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path)
    parser.add_argument("numbers", type=int, nargs="*")
    parser.add_argument("--published", type=Path)
    arguments = parser.parse_intermixed_args()

    results = []
    with tempfile.TemporaryDirectory() as folder:
        for number, name, text in solutions(arguments.published):
            if number in arguments.numbers or not arguments.numbers:
                file = Path(folder) / name
                file.write_text(text, encoding="utf-8")
                results.append(is_accepted(arguments.judge.resolve(), number, file))
    print(f"{sum(results)} of {len(results)} were accepted")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
