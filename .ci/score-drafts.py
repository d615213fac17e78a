#!/usr/bin/env python3
"""Counts the drafts for which `judge run` alone gives a true pitfall, or a trap on a faulty line.

Usage: score-drafts.py JUDGE FILE...   The files are named and labelled as drafts.py says.
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from pathlib import Path

from drafts import Draft


def score(judge: str, file: Path) -> str:
    draft = Draft(file)
    (result,) = draft.report(judge, "run")["results"]
    pitfall = result["pitfall"]
    if draft.true_pitfalls and pitfall and pitfall not in draft.true_pitfalls:
        outcome = "a wrong name"
    elif pitfall in draft.true_pitfalls:
        outcome = "a true pitfall"
    elif any(trap["line"] in draft.faulty_lines for trap in result["traps"]):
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
