"""Prints the version, the program that was started, and the interpreter behind it.

A version manager's shim is slow to start. On Windows, a virtual environment's launcher is a
separate process, which the judge would measure by mistake.
"""

import os
import sys

print(sys.version.split()[0])
print(sys.executable)
print(getattr(sys, "_base_executable", "") if os.name == "nt" else sys.executable)
