#!/usr/bin/env python3
"""Counts how `judge run` treats right solutions that have their statement in a comment.

Usage: score-statements.py JUDGE FILE.jsonl [STEP [EXTENSION]]

With STEP, only every STEP-th problem is used. EXTENSION chooses the language, and is py by default.

Each line of the file has "number", "statement", and "solutions", which maps a file's name to its
code. Every solution is judged as it is, and with a changed answer. The first Python one of each problem
gets every kind of change, and a wrapped statement. The exit code is 1 if a count is over its limit.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

# The problems take turns. With its comment mark, a line is 2 characters longer.
WIDTHS = [78, 76, 70, 78, 60, 98, 77]
OUTPUT = re.compile(r"^(Output(?::\s*|\s*\n))(\S.*)$", re.MULTILINE)


def at_spaces(line: str, width: int) -> list[str]:
    """As VS Code's plug-in wraps."""
    return textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False) or [""]


def anywhere(line: str, width: int) -> list[str]:
    """As JetBrains' plug-in wraps. It ends each line of the statement with a space."""
    return [(line + " ")[start : start + width] for start in range(0, len(line) + 1, width)]


def with_other_item(answer: Any) -> Any:
    """The answer with its last number, string or boolean changed."""
    if isinstance(answer, list):
        for at in reversed(range(len(answer))):
            if with_other_item(answer[at]) != answer[at]:
                return [*answer[:at], with_other_item(answer[at]), *answer[at + 1 :]]
        return answer
    if isinstance(answer, bool):
        return not answer
    if isinstance(answer, str):
        return answer[:-1] + ("y" if answer.endswith("x") else "x")
    return None if answer is None else answer + 1


def with_inner_list_reversed(answer: Any) -> Any:
    # The results of a series start with null, and the order inside one of them may be free.
    rows = answer if isinstance(answer, list) and answer[:1] != [None] else []
    for at, row in enumerate(rows):
        if isinstance(row, list) and row != row[::-1]:
            return [*rows[:at], row[::-1], *rows[at + 1 :]]
    return answer


def with_item_dropped(answer: Any) -> Any:
    return answer[:-1] if isinstance(answer, (list, str)) else answer


CHANGES: list[Callable[[Any], Any]] = [with_other_item, with_inner_list_reversed, with_item_dropped]


def changed_text(text: str, change: Callable[[Any], Any]) -> str | None:
    try:
        answer = json.loads(text)
    except ValueError:
        # In a notation such as `2, nums = [1,2,_]`, only the last number is changed.
        other = re.sub(r"\d+(?=\D*$)", lambda number: str(int(number[0]) + 1), text)
        return other if change is with_other_item and other != text else None
    return json.dumps(change(answer)) if change(answer) != answer else None


def changed_statements(statement: str, turn: int) -> Iterator[tuple[str, str]]:
    """One for each kind of change that fits an example. The examples take turns."""
    outputs = list(OUTPUT.finditer(statement))
    first = turn % max(len(outputs), 1)
    for change in CHANGES:
        for output in outputs[first:] + outputs[:first]:
            if (text := changed_text(output[2], change)) is not None:
                before, after = statement[: output.start(2)], statement[output.end(2) :]
                yield change.__name__, before + text + after
                break


def source(lines: list[str], code: str, extension: str) -> str:
    mark = "#" if extension == "py" else "//"
    return "".join(f"{mark} {line}\n" for line in lines) + "\n" + code


def files_of(problem: dict[str, Any], turn: int, extension: str) -> Iterator[tuple[str, str]]:
    """Each file's name is NUMBER-SOLUTION-KIND."""
    statement, solutions = problem["statement"], sorted(problem["solutions"].items())
    for at, code in enumerate(code for name, code in solutions if name.endswith(f".{extension}")):
        is_thorough = at == 0 and extension == "py"
        changed = list(changed_statements(statement, turn))
        versions = [("plain", statement), *(changed if is_thorough else changed[:1])]
        for wrap in (at_spaces, anywhere) if is_thorough else ():
            width = WIDTHS[turn % len(WIDTHS)]
            lines = [part for line in statement.split("\n") for part in wrap(line, width)]
            versions.append((wrap.__name__, "\n".join(lines)))
        for kind, text in versions:
            yield f"{problem['number']}-{at}-{kind}", source(text.split("\n"), code, extension)


def outcome(result: dict[str, Any]) -> str:
    if not result["cases"] and result["verdict"] == "SKIP":
        return "refused"
    return {"AC": "passed", "SKIP": "cannot tell"}.get(result["verdict"], "called wrong")


def reason(result: dict[str, Any]) -> str:
    reasons = [case.get("reason") for case in result["cases"] if case["verdict"] != "AC"]
    return " ".join(str(reasons[0] if reasons else result["reason"]).split())[:240]


def judge_all(judge: str, files: dict[str, str], extension: str) -> dict[str, dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, f"{name}.{extension}").write_text(text, encoding="utf-8")
        # With `other`, a problem of the study list is judged by its examples too.
        command = [judge, "run", "other", folder, "--json"]
        run = subprocess.run(command, capture_output=True, check=False)
    return {Path(result["solution"]).stem: result for result in json.loads(run.stdout)["results"]}


def main(judge: str, path: str, step: str = "1", extension: str = "py") -> int:
    problems = Path(path).read_text(encoding="utf-8").strip().split("\n")[:: int(step)]
    files = dict(
        file
        for turn, line in enumerate(problems)
        for file in files_of(json.loads(line), turn, extension)
    )
    results = judge_all(judge, files, extension)
    plain: Counter[str] = Counter()
    changed: Counter[str] = Counter()
    wrapped: Counter[str] = Counter()
    for name in files:
        solution, kind = name.rsplit("-", 1)
        result, original = results[name], results[f"{solution}-plain"]
        if kind == "plain":
            counts, label = plain, outcome(result)
            is_expected = label == "passed"
        elif kind in (at_spaces.__name__, anywhere.__name__):
            verdicts = [[case["verdict"] for case in own["cases"]] for own in (result, original)]
            is_expected = outcome(result) == outcome(original) and verdicts[0] == verdicts[1]
            counts, label = wrapped, "same" if is_expected else "different"
        else:
            counts, label = changed, outcome(result)
            is_expected = label != "passed"
        counts[label] += 1
        if not is_expected:
            print(f"{name:36}{label:14}{reason(result)}")
    print(f"Right solutions: {dict(plain)}")
    print(f"With a changed answer: {dict(changed)}")
    print(f"With a wrapped statement: {dict(wrapped)}")
    is_too_strict = plain["called wrong"] * 100 > sum(plain.values())
    return int(is_too_strict or changed["passed"] > 0 or wrapped["different"] > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
