"""Calls one of many edited copies of a solution, and stops it after a given number of steps."""

import builtins
import sys
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, repeat
from typing import Any


def stop() -> int:
    raise SystemError("step limit reached")


def dispatcher(sources: dict[int, str], method: str) -> Callable[..., object]:
    """The last two arguments of the result are the number of the copy and its step limit."""
    shared = vars(builtins)["shared_"] = sys.modules["solution"]

    @lru_cache(1)
    def load(number: int) -> Any:
        try:
            return sys.modules["__main__"].load(sources[number], method)
        finally:
            # The worker looks there for the classes of nodes.
            sys.modules["solution"] = shared

    def call(*values: Any) -> object:
        *arguments, number, steps = values
        # Each step takes one item, which is much faster than calling a Python function.
        vars(builtins)["tick_"] = chain(repeat(0, steps), iter(stop, 0)).__next__
        return load(number)(*arguments)

    return call
