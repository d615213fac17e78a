#!/usr/bin/env python3
"""Scores and times `judge locate` on wrong files, by the folder that each file is in.

Usage: score-locate.py JUDGE FILE...   The files are named and labelled as drafts.py says.
"""

from __future__ import annotations

import statistics
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from drafts import Draft


def score(judge: str, file: Path) -> tuple[str, float]:
    draft = Draft(file)
    faulty, true_pitfalls = draft.faulty_lines, draft.true_pitfalls
    start = time.perf_counter()
    report = draft.report(judge, "locate")
    seconds = time.perf_counter() - start

    (result,) = report["results"]
    shown = {line for suspect in result["suspects"] for line in suspect["lines"]}
    named = {result["pitfall"]} - {None}
    if result["partial"]:
        shown.add(result["partial"]["line"])
        named.add(result["partial"]["then"])

    if true_pitfalls and named - true_pitfalls:
        outcome = "a wrong name"
    elif shown & faulty:
        outcome = "a faulty line"
    elif named & true_pitfalls:
        outcome = "a true pitfall"
    else:
        outcome = "only other lines" if shown else "nothing"
    facts = f"{result['verdict']:3} {sorted(faulty)} {sorted(shown)} {' '.join(sorted(named))}"
    print(f"{file.name:44}{seconds:5.1f} s  {outcome:18}{facts}", *report["errors"], flush=True)
    return outcome, seconds


def main(judge: str, *files: str) -> None:
    by_folder: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for file in map(Path, files):
        by_folder[file.parent.name].append(score(judge, file))
    for folder, results in by_folder.items():
        outcomes = dict(Counter(outcome for outcome, _ in results))
        times = [seconds for _, seconds in results]
        print(
            f"{folder}: {outcomes}, median {statistics.median(times):.1f} s, most {max(times):.1f} s"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
