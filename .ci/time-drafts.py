#!/usr/bin/env python3
"""Times `run` on each draft beside its fixed file, and `trace` beside `run`, after an edit.

Usage: time-drafts.py JUDGE DRAFT...   The fixed file is ../fixed/PROBLEM.EXTENSION.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def seconds(judge: str, command: str, problem: str, file: Path, *arguments: str) -> float:
    comment = "#" if file.suffix == ".py" else "//"
    with tempfile.TemporaryDirectory() as folder:
        edited = Path(folder, file.name)
        edited.write_bytes(file.read_bytes() + f"{comment} {time.time_ns()}\n".encode())
        line = [os.path.abspath(judge), command, problem, edited.name, *arguments]
        variables = {**os.environ, "JUDGE_RECORD": "record"}
        start = time.perf_counter()
        ran = subprocess.run(line, capture_output=True, cwd=folder, env=variables, check=False)
        if ran.returncode > 1:
            sys.exit(ran.stderr.decode())
        return time.perf_counter() - start


def main(judge: str, *drafts: str) -> None:
    ratios, extras = [], []
    for draft in map(Path, drafts):
        problem = draft.name.split("-")[0]
        fixed = draft.parent.parent / "fixed" / (problem + draft.suffix)
        # The first call does any one-time set-up, and the second takes about the time of one build.
        seconds(judge, "trace", problem, fixed, "start-equals-end")
        build = seconds(judge, "try", problem, fixed, "start-equals-end")
        right = seconds(judge, "run", problem, fixed)
        wrong = seconds(judge, "run", problem, draft)
        traced = seconds(judge, "trace", problem, draft)
        ratios.append(wrong / right)
        extras.append(traced - wrong - build)
        times = f"fixed {right:4.1f} s, draft {wrong:4.1f} s, trace {traced:4.1f} s, build {build:4.1f} s"
        print(f"{draft.name:40}{times}", flush=True)
    print(f"draft / fixed: median {statistics.median(ratios):.2f}, most {max(ratios):.2f}")
    print(
        f"trace - run - build: median {statistics.median(extras):.2f} s, most {max(extras):.2f} s"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
