#!/usr/bin/env python3
"""Judges right solutions to the study list, and prints a line for each.

Usage: score-study-list.py JUDGE [--published FILE.jsonl] [NUMBER...]

It judges the model answers in Python, or with --published the solutions in that file, which has one
problem on each line: {"number": 1, "solutions": {"Solution.go": "..."}}. Each must be accepted with
no warning that it is near its time limit. Now and then it runs 127 in the same language, and
compares the times at the end.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PROBLEMS = Path(__file__).resolve().parent.parent / "problems" / "study-list"
LADDER = PROBLEMS.parent / "p127-word-ladder" / "answers"
RUNS_FOR_EACH_LADDER = 10


class Run(NamedTuple):
    number: int
    seconds: float
    is_good: bool
    report: str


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


def judge_new_file(judge: Path, number: int, name: str, text: str) -> Run:
    """A comment makes the file new, so that it is built again."""
    mark = "#" if name.endswith(".py") else "//"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(f"{text}\n{mark} {time.time_ns()}\n", encoding="utf-8")
        started = time.monotonic()
        run = subprocess.run(
            [str(judge.resolve()), "run", str(number), name],
            cwd=folder,
            env=os.environ | {"JUDGE_RECORD": "record"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        seconds = time.monotonic() - started
    is_good = run.returncode == 0 and "over half the time limit" not in run.stderr
    shown = run.stdout.partition("\n")[0] + "\n" if is_good else run.stdout
    return Run(number, seconds, is_good, (shown + run.stderr).rstrip())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path)
    parser.add_argument("numbers", type=int, nargs="*")
    parser.add_argument("--published", type=Path)
    options = parser.parse_intermixed_args()

    runs: defaultdict[str, list[Run]] = defaultdict(list)
    ladders: defaultdict[str, list[float]] = defaultdict(list)
    for number, name, text in solutions(options.published):
        if options.numbers and number not in options.numbers:
            continue
        suffix = Path(name).suffix
        if len(runs[suffix]) % RUNS_FOR_EACH_LADDER == 0:
            ladder = (LADDER / f"solution{suffix}").read_text(encoding="utf-8")
            ladders[suffix].append(judge_new_file(options.judge, 127, name, ladder).seconds)
        run = judge_new_file(options.judge, number, name, text)
        print(f"{run.seconds:4.1f} s  {run.report}", flush=True)
        runs[suffix].append(run)

    for suffix, own in runs.items():
        ladder_time = statistics.median(ladders[suffix])
        median = statistics.median(run.seconds for run in own) / ladder_time
        worst = max(own, key=lambda run: run.seconds)
        print(
            f"{suffix}: {sum(run.is_good for run in own)} of {len(own)} were accepted. "
            f"Against 127 ({ladder_time:.2f} s): {median:.2f} at the median, "
            f"and {worst.seconds / ladder_time:.2f} at worst, for {worst.number}"
        )
    sys.exit(not all(run.is_good for own in runs.values() for run in own))


if __name__ == "__main__":
    main()
