#!/usr/bin/env python3
"""Counts the constraints that the judge reads, and its false alarms about right solutions.

Usage: score-hidden-tests.py JUDGE FILE.jsonl [STEP]   With STEP, only every STEP-th problem is used.

Each line of the file has "number", "statement", and "solutions", which maps a file's name to its
code. Only Python solutions are used. The exit code is 1 if a count misses its target.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

WIDTH = 78
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
UNREAD_NOTES = ("did not understand", "paste the statement's Constraints")


def as_a_plug_in_writes(statement: str) -> str:
    """With raised digits for a power, and with its lines wrapped."""
    statement = re.sub(r"\^(\d+)", lambda power: power[1].translate(RAISED), statement)
    return "\n".join(
        textwrap.fill(line, WIDTH, break_long_words=False, break_on_hyphens=False)
        for line in statement.split("\n")
    )


def as_a_browser_copies(statement: str) -> str:
    """10^4 becomes 104, and a_i becomes ai."""
    return re.sub(r"(?<=\w)(\^(?=-?\w)|_(?=[a-z0-9]\b))", "", statement)


class Problem:
    def __init__(self, line: str) -> None:
        fields = json.loads(line)
        self.number: int = fields["number"]
        self.statement: str = fields["statement"]
        solutions = sorted(fields["solutions"].items())
        self.codes: list[str] = [code for name, code in solutions if name.endswith(".py")]

    def source(self, solution: int, form: Callable[[str], str] = str) -> str:
        lines = form(self.statement).split("\n")
        return "".join(f"# {line}\n" for line in lines) + self.codes[solution]


def run(judge: str, files: dict[str, str], *arguments: str) -> Any:
    """The report of `judge run ARGUMENTS`, in a folder with these files."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        command = [str(Path(judge).resolve()), "run", "other", *arguments, "--json"]
        ran = subprocess.run(command, capture_output=True, cwd=folder, check=False)
    return json.loads(ran.stdout)


def count_read(report: Any) -> int:
    """A file that does not pass its examples gets no notes, and so counts as not read."""
    return sum(
        result["verdict"] == "AC"
        and not any(words in note for note in result["notes"] for words in UNREAD_NOTES)
        for result in report["results"]
    )


def warned_files(report: Any) -> set[str]:
    """A warning starts with the name of its file."""
    for warning in report["warnings"]:
        print(warning)
    return {Path(warning.split(":")[0]).name for warning in report["warnings"]}


def compare_pair(judge: str, problem: Problem) -> str:
    """The verdict of the first solution, with the second as its reference."""
    files = {"first.py": problem.source(0), "second.py": problem.codes[1]}
    report = run(judge, files, "first.py", "--against", "second.py")
    if not report.get("results"):
        return "SKIP"
    result = report["results"][0]
    if result["verdict"] not in ("AC", "SKIP"):
        print(problem.number, result["verdict"], result["counterexample"], result["reason"])
    return str(result["verdict"])


def main(judge: str, path: str, step: str = "1") -> int:
    lines = Path(path).read_text(encoding="utf-8").strip().split("\n")[:: int(step)]
    problems = [problem for problem in map(Problem, lines) if problem.codes]

    # The two forms get different solutions, if a problem has two.
    last = {
        f"{own.number}-{len(own.codes)}.py": own.source(-1, as_a_plug_in_writes) for own in problems
    }
    first = {f"{own.number}-1.py": own.source(0, as_a_browser_copies) for own in problems}
    reports = [run(judge, files, ".") for files in (last, first)]
    read = [count_read(report) for report in reports]
    print(
        f"Read completely, of {len(problems)}: {read[0]} from a plug-in, {read[1]} from a browser"
    )

    warned = len(warned_files(reports[0]) | warned_files(reports[1]))
    solutions = len({*first, *last})
    print(f"Right solutions with a warning: {warned} of {solutions}", flush=True)

    verdicts = [compare_pair(judge, own) for own in problems if len(own.codes) > 1]
    same, undecided = verdicts.count("AC"), verdicts.count("SKIP")
    differ = len(verdicts) - same - undecided
    print(f"Pairs: {differ} said to differ, {same} agree, {undecided} cannot be compared")
    is_read = min(read) * 4 >= len(problems) * 3
    return int(not is_read or warned * 50 > solutions or differ * 25 > len(verdicts))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
