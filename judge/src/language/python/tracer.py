"""Prints a solution's steps and values. `language/tracer.rs` describes the format."""

import builtins
import sys
from array import array
from collections import OrderedDict, deque
from collections.abc import Callable, ItemsView, Iterable, KeysView, ValuesView
from enum import Enum
from typing import Any, TypeVar

MAX_LENGTH = 4_000
MAX_DEPTH = 5
MAX_NODES = 100
LINKS = {"TreeNode": ("left", "right"), "ListNode": ("next",)}
WINDOW, PERIOD = 10_001, 200_000
SCALARS = (str, int, float, complex, bool, bytes, bytearray, range, type(None))
BRACKETS = (
    ((list, array), "[%s]"),
    (tuple, "(%s)"),
    (deque, "deque([%s])"),
    ((set, frozenset), "{%s}"),
)

Value = TypeVar("Value")

output: Any = sys.stdout
steps = 0
room_for_values = 4 << 20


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
        text = repr(value)
        return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH] + "…"
    if kind.__name__ in LINKS:
        return show_nodes(value, LINKS[kind.__name__])
    if depth > MAX_DEPTH:
        return "…"
    if isinstance(value, dict):
        items = OrderedDict.items(value) if isinstance(value, OrderedDict) else dict.items(value)
        entries = ((show(key, room, depth + 1) + ": ", item) for key, item in items)
        return "{" + join(entries, room, depth) + "}"
    if kind is set and not value:
        return "set()"
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        return show_fields(value, kind._fields, room, depth)
    if kind is tuple and len(value) == 1:
        return f"({show(value[0], room, depth + 1) or '?'},)"
    if isinstance(value, (KeysView, ValuesView, ItemsView)) and kind.__module__ == "builtins":
        return f"{kind.__name__}({show(list(value), room, depth)})"
    for kinds, brackets in BRACKETS:
        if isinstance(value, kinds):
            return brackets % join((("", item) for item in value), room, depth)
    if kind.__module__ in ("queue", "sortedcontainers.sortedlist", "sortedcontainers.sortedset"):
        return show(list(getattr(value, "queue", value)), room, depth)
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    if kind.__module__ == "solution":
        return show_fields(value, getattr(kind, "__slots__", None) or vars(value), room, depth)
    return ""


def show_nodes(root: object, links: tuple[str, ...]) -> str:
    nodes: list[Any] = [root]
    seen: set[int] = set()
    items = []
    for node in nodes:
        if node is None:
            items.append("null")
        elif id(node) in seen:
            items.append(f"back to {node.val!r}")
        elif len(seen) == MAX_NODES:
            items.append("…")
            break
        else:
            seen.add(id(node))
            items.append(repr(node.val))
            nodes.extend(getattr(node, link) for link in links)
    while items[-1] == "null":
        items.pop()
    return f"{type(root).__name__}[{','.join(items)}]"


def show_fields(value: object, names: Iterable[str], room: int, depth: int) -> str:
    fields = ((f"{name}=", getattr(value, name)) for name in names)
    return f"{type(value).__name__}({join(fields, room, depth)})"


def print_step(probe: int) -> None:
    global steps
    if steps % PERIOD < WINDOW:
        # While the file loads, nothing can be printed, and no step counts.
        if output.bytes_left <= 0:
            return
        output.write(f"\x1e{probe}\n")
    steps += 1


def print_value(probe: int, read: Callable[[], object]) -> None:
    global room_for_values
    if not 0 < steps <= WINDOW or room_for_values <= 0:
        return
    try:
        text = show(read(), MAX_LENGTH, 0)
    except (NameError, AttributeError, TypeError, ValueError):
        # For example, the variable has no value yet.
        return
    if text:
        room_for_values -= len(text)
        output.write(f"\x1f{probe} {text}\n")


def print_operand(probe: int, value: Value) -> Value:
    if steps <= WINDOW:
        print_value(probe, lambda: value)
    return value


class Call:
    """A local variable of this type reports the end of its function's call."""

    def __del__(self) -> None:
        if steps <= WINDOW:
            output.write("\x1d\n")


vars(builtins).update(
    trace_step_=print_step, trace_value_=print_value, trace_operand_=print_operand, TraceCall_=Call
)
