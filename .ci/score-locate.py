#!/usr/bin/env python3
"""Scores and times `judge locate` on files whose faulty lines end in a comment that says "bug".

Usage: score-locate.py JUDGE FILE...   Each file is named PROBLEM-what.EXTENSION.
"""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path


def score(judge: str, file: Path) -> tuple[str, float]:
    lines = file.read_text(encoding="utf-8").splitlines()
    faulty = [number for number, line in enumerate(lines, 1) if line.endswith(" bug")]
    command = [judge, "locate", file.name.split("-")[0], str(file), "--json"]
    start = time.perf_counter()
    ran = subprocess.run(command, capture_output=True, check=False)
    seconds = time.perf_counter() - start
    report = json.loads(ran.stdout)
    (result,) = report["results"]
    shown = [suspect["line"] for suspect in result["suspects"]]
    if shown and shown[0] in faulty:
        outcome = "its line first"
    elif set(shown) & set(faulty):
        outcome = "its line among others"
    else:
        outcome = "only other lines" if shown else "no line"
    facts = f"{result['verdict']:3} {faulty} {shown} {result['pitfall'] or ''}"
    print(f"{file.name:44}{seconds:5.1f} s  {outcome:22}{facts}", *report["warnings"], flush=True)
    return outcome, seconds


def main(judge: str, *files: str) -> None:
    outcomes: Counter[str] = Counter()
    times: dict[str, list[float]] = defaultdict(list)
    for file in map(Path, files):
        outcome, seconds = score(judge, file)
        outcomes[outcome] += 1
        times[file.suffix].append(seconds)
    print(dict(outcomes))
    for suffix, own in times.items():
        print(
            f"{suffix:6}{len(own):3} files, median {statistics.median(own):.1f} s, most {max(own):.1f} s"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
