#!/usr/bin/env python3
"""Times a whole `judge run` after an edit, for each judge and language in turn.

Usage: time-edits.py [--hidden] [--rounds N] JUDGE...   A judge that cannot do a run gets a dash.

It runs a right answer to problem 127. With --hidden, it also runs a right answer to another
problem: with --against, and with no reference until the verdict's line is printed.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
ANSWERS = {own.suffix: own for own in ROOT.glob("problems/p127-word-ladder/answers/solution.*")}
ANSWERS.update({".rs": ROOT / "judge/tests/solutions/plain.rs", ".ts": ANSWERS[".js"]})

STATEMENT = """Return the greatest sum of k neighbouring items.
Example 1:
Input: nums = [4,-1,5,2], k = 2
Output: 7
Constraints:
1 <= k <= nums.length <= 10^5
-10^4 <= nums[i] <= 10^4"""
BRUTE_FORCE = """class Solution:
    def best(self, nums: list[int], k: int) -> int:
        return max(sum(nums[at : at + k]) for at in range(len(nums) - k + 1))"""
LOOP = """for (TYPE at = 0; at < LENGTH; at++) {
    sum += nums[at] - (at >= k ? nums[at - k] : 0);
    if (at == k - 1 || (at >= k && sum > most)) most = sum;
}
return most;"""
C_BODY = "int sum = 0, most = 0;\n" + LOOP.replace("TYPE", "int")
JS_BODY = "let sum = 0, most = 0;\n" + LOOP.replace("TYPE", "let").replace("LENGTH", "nums.length")
SLIDING_WINDOWS = {
    ".rs": """impl Solution { pub fn best(nums: Vec<i32>, k: i32) -> i32 {
    let mut sums = vec![0];
    for (at, item) in nums.iter().enumerate() { sums.push(sums[at] + item); }
    sums.windows(k as usize + 1).map(|own| own[k as usize] - own[0]).max().unwrap()
} }""",
    ".py": """class Solution:
    def best(self, nums: list[int], k: int) -> int:
        sums = [0, *accumulate(nums)]
        return max(end - start for start, end in zip(sums, sums[k:]))""",
    ".go": """func best(nums []int, k int) int {
    sum, most := 0, 0
    for at, item := range nums {
        sum += item
        if at >= k { sum -= nums[at-k] }
        if at == k-1 || at >= k && sum > most { most = sum }
    }
    return most
}""",
    ".java": "class Solution { public int best(int[] nums, int k) {\n"
    + C_BODY.replace("LENGTH", "nums.length")
    + "} }",
    ".cpp": "struct Solution { int best(vector<int>& nums, int k) {\n"
    + C_BODY.replace("LENGTH", "int(nums.size())")
    + "} };",
    ".js": "function best(nums, k) {\n" + JS_BODY + "}",
    ".ts": "function best(nums: number[], k: number): number {\n" + JS_BODY + "}",
}


class Times(NamedTuple):
    """In seconds."""

    verdict: float
    end: float
    cpu: float
    on_stored_cases: float


def cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def comment(suffix: str, text: str) -> str:
    mark = "#" if suffix == ".py" else "//"
    return "".join(f"{mark} {line}\n" for line in text.split("\n"))


def edit_and_run(judge: str, name: str, code: str, arguments: list[str]) -> Times | None:
    with tempfile.TemporaryDirectory() as folder:
        edit = comment(Path(name).suffix, str(time.time_ns()))
        Path(folder, name).write_text(f"{code}\n{edit}", encoding="utf-8")
        Path(folder, "brute.py").write_text(BRUTE_FORCE, encoding="utf-8")
        start, cpu_before = time.perf_counter(), cpu_of_children()
        with subprocess.Popen(
            [os.path.abspath(judge), "run", *arguments],
            cwd=folder,
            env={**os.environ, "JUDGE_RECORD": "record"},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as run:
            assert run.stdout
            output = run.stdout.readline()
            verdict = time.perf_counter() - start
            output += run.stdout.read()
        end, cpu = time.perf_counter() - start, cpu_of_children() - cpu_before
    if run.returncode != 0:
        return None
    cases = json.loads(output)["results"][0]["cases"] if "--json" in arguments else []
    return Times(verdict, end, cpu, sum(case["time_ms"] for case in cases) / 1000)


def time_language(suffix: str, judges: list[str], rounds: int, is_hidden: bool) -> None:
    name, answer = f"solution{suffix}", ANSWERS[suffix]
    tasks = {"127": (answer.read_text(encoding="utf-8"), ["127", name, "--json"])}
    if is_hidden:
        code = comment(suffix, STATEMENT) + SLIDING_WINDOWS[suffix]
        tasks["--against"] = (code, [name, "--against", "brute.py"])
        tasks["no reference"] = (code, [name])
    turns = [(task, judge) for task in tasks for judge in judges]
    # The first round does the one-time set-up.
    results = [
        [edit_and_run(judge, name, *tasks[task]) for task, judge in turns]
        for _ in range(rounds + 1)
    ][1:]
    for (task, judge), runs in zip(turns, zip(*results)):
        medians = [statistics.median(column) for column in zip(*filter(None, runs))]
        row = "verdict {:.2f} s, end {:.2f} s, CPU {:.2f} s, its own on stored cases {:.2f} s"
        print(f"{suffix:6} {task:13}", row.format(*medians) if medians else "-", judge, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--hidden", action="store_true")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("judges", nargs="+")
    options = parser.parse_args()
    for suffix in sorted(ANSWERS):
        time_language(suffix, options.judges, options.rounds, options.hidden)


if __name__ == "__main__":
    main()
