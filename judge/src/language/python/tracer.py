"""Prints a solution's steps and values. `language/tracer.rs` describes the format."""

import builtins
import sys
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

MAX_LENGTH = 4_000
MAX_DEPTH = 5
SCALARS = (str, int, float, bool, bytes, bytearray, range, type(None))
BRACKETS = ((list, "[%s]"), (tuple, "(%s)"), (deque, "deque([%s])"), ((set, frozenset), "{%s}"))

write = sys.stdout.write


def join(items: Iterable[tuple[str, Any]], room: int, depth: int) -> str:
    """Each item has a label, such as its key. The text is cut after `room` characters."""
    parts = []
    for label, item in items:
        if room <= 0:
            parts.append("…")
            break
        parts.append(label + (show(item, room, depth + 1) or "?"))
        room -= len(parts[-1]) + 2
    return ", ".join(parts)


def show(value: Any, room: int, depth: int) -> str:
    """The text is empty for a value such as a generator, which reading would change."""
    kind = type(value)
    if kind in SCALARS:
        return repr(value)[:MAX_LENGTH]
    if depth > MAX_DEPTH:
        return "…"
    if isinstance(value, dict):
        entries = ((show(key, room, depth + 1) + ": ", item) for key, item in dict.items(value))
        return "{" + join(entries, room, depth) + "}"
    if kind is set and not value:
        return "set()"
    for kinds, brackets in BRACKETS:
        if isinstance(value, kinds):
            return brackets % join((("", item) for item in value), room, depth)
    if kind.__module__ in ("queue", "sortedcontainers.sortedlist", "sortedcontainers.sortedset"):
        return show(list(getattr(value, "queue", value)), room, depth)
    if kind.__module__ == "solution":
        names = getattr(kind, "__slots__", None) or vars(value)
        fields = ((f"{name}=", getattr(value, name)) for name in names)
        return f"{kind.__name__}({join(fields, room, depth)})"
    return ""


def print_step(probe: int) -> None:
    write(f"\x1e{probe}\n")


def print_value(probe: int, read: Callable[[], object]) -> None:
    try:
        text = show(read(), MAX_LENGTH, 0)
    except (NameError, AttributeError, TypeError, ValueError):
        # For example, the variable has no value yet.
        return
    if text:
        write(f"\x1f{probe} {text}\n")


class Call:
    """A local variable of this type reports the end of its function's call."""

    def __del__(self) -> None:
        write("\x1d\n")


vars(builtins).update(trace_step_=print_step, trace_value_=print_value, TraceCall_=Call)
