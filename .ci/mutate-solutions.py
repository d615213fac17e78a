#!/usr/bin/env python3
"""Judges each cargo-mutants mutant of each solution file by the JSON cases alone. Not part of CI.

cargo-mutants cannot see through `include!`, so it only lists the mutants here, and the judge runs
them. A survivor then meets generated inputs, which tell a gap in the cases from a harmless change.
Usage: .ci/mutate-solutions.py JUDGE [FILE...]
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OUTCOMES = {"AC": "survived", "CE": "did not compile"}


def run(*command: str | Path) -> str:
    environment = os.environ | {"JUDGE_RECORD": os.devnull}
    ran = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    return ran.stdout


def verdict(*arguments: str | Path) -> str:
    report = run(sys.argv[1], *arguments, "--strict", "--time-limit=0.5", "--json")
    return str(json.loads(report)["results"][0]["verdict"])


def mutants(source: str, scratch: Path) -> Iterator[tuple[str, str]]:
    manifest = 'package = { name = "m", edition = "2024" }\nlib.path = "lib.rs"'
    (scratch / "Cargo.toml").write_text(manifest)
    (scratch / "lib.rs").write_text(source)
    lines = source.splitlines(keepends=True)

    def offset(at: dict[str, int]) -> int:
        return len("".join(lines[: at["line"] - 1])) + at["column"] - 1

    for mutant in json.loads(run("cargo", "mutants", "--list", "--json", "--dir", scratch)):
        start, end = offset(mutant["span"]["start"]), offset(mutant["span"]["end"])
        yield mutant["name"], source[:start] + mutant["replacement"] + source[end:]


def outcomes(file: Path) -> Iterator[str]:
    package = file.parent.parent.name
    with tempfile.TemporaryDirectory() as scratch:
        copy, cases = Path(scratch, "mutant.rs"), Path(scratch, "cases.json")
        # `try` takes one file, and spends no time on a failure's cause.
        stored = [json.loads(case.read_text()) for case in (ROOT / "cases" / package).iterdir()]
        lists = [each if isinstance(each, list) else [each] for each in stored]
        cases.write_text(json.dumps([case for each in lists for case in each]))
        for name, source in mutants(file.read_text(), copy.parent):
            copy.write_text(source)
            by_cases = verdict("try", package, copy, cases)
            if by_cases == "AC":
                by_stress = verdict("stress", package, copy, "--duration=0.5")
                print(package, file.name, name, by_stress, flush=True)
            yield OUTCOMES.get(by_cases, "caught")


if __name__ == "__main__":
    files = [Path(file).resolve() for file in sys.argv[2:]]
    files = files or sorted(ROOT.glob("problems/*/src/*.rs"))
    solutions = (file for file in files if file.name != "lib.rs")
    print(dict(Counter(outcome for file in solutions for outcome in outcomes(file))))
