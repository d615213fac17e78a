"""A wrong file with its labels, for the scripts that score the judge.

Each file is named PROBLEM-what.EXTENSION. A faulty line ends with a comment that says "bug". The
first line may list the pitfalls that are true of it, as in `# pitfalls: counts-steps no-path-value`.
"""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any


class Draft:
    def __init__(self, file: Path) -> None:
        lines = file.read_text(encoding="utf-8").splitlines()
        self.file = file
        self.faulty_lines = {at for at, line in enumerate(lines, 1) if line.endswith(" bug")}
        self.true_pitfalls = set(lines[0].partition("pitfalls:")[2].split())

    def report(self, judge: str, command: str) -> Any:
        line = [judge, command, self.file.name.split("-")[0], str(self.file), "--json"]
        return json.loads(subprocess.run(line, capture_output=True, check=False).stdout)
