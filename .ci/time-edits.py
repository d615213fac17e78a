#!/usr/bin/env python3
"""Times a whole `judge run 127 FILE` after an edit, for each judge and language in turn.

Usage: time-edits.py JUDGE...   A judge that cannot run a language gets a dash.
"""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
ANSWERS = sorted(ROOT.glob("problems/p127-word-ladder/answers/solution.*"))
ROUNDS = 15


def edit_and_run(judge: str, file: Path) -> tuple[float, float] | None:
    """The time to the verdict, and the solution's own time on the stored cases."""
    comment = "#" if file.suffix == ".py" else "//"
    with tempfile.TemporaryDirectory() as folder:
        edited = Path(folder, file.name)
        edited.write_bytes(file.read_bytes() + f"{comment} {time.time_ns()}\n".encode())
        command = [os.path.abspath(judge), "run", "127", edited.name, "--json"]
        variables = {**os.environ, "JUDGE_RECORD": "record"}
        start = time.perf_counter()
        ran = subprocess.run(command, capture_output=True, cwd=folder, env=variables, check=False)
        seconds = time.perf_counter() - start
    if ran.returncode != 0:
        return None
    cases = json.loads(ran.stdout)["results"][0]["cases"]
    return seconds, sum(case["time_ms"] for case in cases) / 1000


def main(*judges: str) -> None:
    for file in [ROOT / "judge/tests/solutions/plain.rs", *ANSWERS]:
        # The first round does the one-time set-up.
        rounds = [[edit_and_run(judge, file) for judge in judges] for _ in range(ROUNDS + 1)][1:]
        cells = []
        for runs in zip(*rounds):
            medians = [statistics.median(column) for column in zip(*filter(None, runs))]
            cells.append("{:.2f} s, its own {:.2f} s".format(*medians) if medians else "-")
        print(f"{file.suffix:7}", " | ".join(cells), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
