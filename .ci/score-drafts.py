#!/usr/bin/env python3
"""Counts the drafts for which `judge run` alone gives a true pitfall, or a trap on a faulty line.

Usage: score-drafts.py JUDGE FILE...   The files are named and labelled as for score-locate.py.
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path


def score(judge: str, file: Path) -> str:
    lines = file.read_text(encoding="utf-8").splitlines()
    true_pitfalls = lines[0].partition("pitfalls:")[2].split()
    command = [judge, "run", file.name.split("-")[0], str(file), "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)

    (result,) = report["results"]
    pitfall = result["pitfall"]
    if true_pitfalls and pitfall and pitfall not in true_pitfalls:
        outcome = "a wrong name"
    elif pitfall in true_pitfalls:
        outcome = "a true pitfall"
    elif any(lines[trap["line"] - 1].endswith(" bug") for trap in result["traps"]):
        outcome = "a true trap"
    else:
        outcome = "an unlabelled pitfall" if pitfall else "neither"
    traps = (trap["id"] for trap in result["traps"])
    print(f"{file.name:44}{outcome:23}{pitfall or '-'}", *traps, flush=True)
    return outcome


def main(judge: str, *files: str) -> None:
    by_folder: dict[str, Counter[str]] = defaultdict(Counter)
    for file in map(Path, files):
        by_folder[file.parent.name][score(judge, file)] += 1
    for folder, outcomes in by_folder.items():
        print(f"{folder}: {dict(outcomes)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
