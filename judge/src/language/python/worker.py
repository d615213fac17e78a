"""Serves a Python solution to the judge. `runner/wire.rs` describes the bytes.

Arguments: the file's label, and then each function as `language/job.rs` describes it, after the type of
its result.
"""

# Running a file, and surviving whatever it raises, is this program's job.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import array
import ast
import builtins
import contextlib
import functools
import io
import json
import os
import reprlib
import struct
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from enum import IntEnum
from types import ModuleType
from typing import Any, ClassVar, NamedTuple


class Function(NamedTuple):
    result_type: str
    name: str
    result: str
    parameters: list[str]


LABEL = sys.argv[1]
FUNCTIONS = [
    Function(result_type, name, result, parameters)
    for result_type, name, result, *parameters in (own.split(" ") for own in sys.argv[2:])
]
IS_CLASS = FUNCTIONS[0].result == "new"

GIVEN = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)
LEETCODE_IMPORTS = "\n".join(
    [f"from {module} import *" for module in GIVEN.split()]
    + [f"import {module}" for module in GIVEN.split()]
    + ["import os", "from typing import *"]
)
SORTED_IMPORTS = "import sortedcontainers; from sortedcontainers import *"

# With a higher limit, an endless recursion would only use up more memory.
MAX_RECURSION_DEPTH = 250_000
# These versions have a second, much lower limit on calls made from C code. It cannot be raised.
LIMITS_BUILT_INS = sys.version_info[:2] in ((3, 12), (3, 13))

MARK = b"\xff\xfejudge\xfd"
REQUEST = struct.Struct("<4Q")
REPLY = struct.Struct("<8s4Q")
INT = struct.Struct("<i")
# The letters by which `struct` knows the shapes of numbers.
NUMBERS = {"int": "i", "long": "q", "double": "d"}

REQUESTS = os.fdopen(os.dup(0), "rb")
REPLIES = os.fdopen(os.dup(1), "wb")


class Signal(IntEnum):
    READY = 0
    REFUSED = 1
    ANSWER = 2
    CRASH = 3
    OUT_OF_MEMORY = 4
    OUT_OF_STACK = 5
    DEADLOCK = 7


class WrongType(Exception):
    """Holds the part of an answer that has the wrong type."""


class Latest:
    """The object that the constructor has made, and the nodes of a call's arguments."""

    instance: object = None
    nodes: ClassVar[list[object]] = []
    rows: ClassVar[dict[int, int]] = {}


class Deadlock(BaseException):
    """The solution would wait for ever."""


class LimitedOutput(io.TextIOWrapper):
    """An output that does nothing after the output limit, so that printing costs no time."""

    bytes_left = 0

    def write(self, text: str) -> int:
        if LimitedOutput.bytes_left > 0:
            LimitedOutput.bytes_left -= super().write(text)
        return len(text)


def limited_print(
    *values: object, file: Any = None, _print: Callable[..., None] = print, **options: Any
) -> None:
    if LimitedOutput.bytes_left > 0 or not isinstance(file or sys.stdout, LimitedOutput):
        _print(*values, file=file, **options)


def take_numbers(shape: str, count: int, data: io.BytesIO) -> list[Any]:
    layout = f"<{count}{NUMBERS[shape]}"
    return list(struct.unpack(layout, data.read(struct.calcsize(layout))))


def take(shape: str, data: io.BytesIO) -> Any:
    if shape in NUMBERS:
        return take_numbers(shape, 1, data)[0]
    if shape[0] == "<":
        return take_nodes(shape, take("[int]", data))
    (number,) = INT.unpack(data.read(4))
    if shape == "text":
        return data.read(number).decode()
    if shape == "bool":
        return bool(number)
    if shape == "char":
        return chr(number)
    if shape == "json":
        return json.loads(data.read(number))
    item = shape[1:-1]
    if item in NUMBERS:
        return take_numbers(item, number, data)
    items = [take(item, data) for _ in range(number)]
    return set(items) if shape[0] == "{" else items


def take_nodes(shape: str, table: list[int]) -> object:
    name, *links = shape[1:-1].split(",")
    (own, count), nodes, numbers = table[:2], Latest.nodes, iter(table[2 + table[1] :])
    make, values = getattr(sys.modules["solution"], name.split(":")[0]), table[2 : 2 + count]
    new = [make(chr(value) if name.endswith(":char") else value) for value in values]
    Latest.rows.update((id(node), row) for row, node in enumerate(new, len(nodes)))
    nodes.extend(new)
    for node in new:
        for link, number in zip(links, numbers):
            if link[-1] == "]":
                setattr(node, link[:-2], [nodes[next(numbers)] for _ in range(number)])
            else:
                setattr(node, link, None if number < 0 else nodes[number])
    return None if own < 0 else nodes[own]


def table_of(shape: str, root: Any) -> list[object]:
    links = shape[1:-1].split(",")[1:]
    fields = ["val", *(link.rstrip("[]") for link in links)]
    nodes, rows = [root], {id(None): -1, id(root): 0}
    table: list[object] = []
    for node in nodes if root is not None else ():
        if not all(hasattr(node, field) for field in fields):
            raise WrongType(node)
        table += (Latest.rows.get(id(node), -1), node.val)
        for link, field in zip(links, fields[1:]):
            children = [getattr(node, field)]
            if link != field:
                children = list(children[0] or ())
                table.append(len(children))
            for child in children:
                if id(child) not in rows:
                    rows[id(child)] = len(nodes)
                    nodes.append(child)
                table.append(rows[id(child)])
    return table


def put(shape: str, value: Any) -> bytes:
    if shape == "text" and isinstance(value, str):
        letters = value.encode(errors="replace")
        return INT.pack(len(letters)) + letters
    if shape == "char" and isinstance(value, str) and len(value) == 1:
        return INT.pack(ord(value))
    if shape[0] == "[" and isinstance(value, (list, tuple, deque, set)):
        return INT.pack(len(value)) + b"".join([put(shape[1:-1], item) for item in value])
    if shape[0] == "<":
        return put("[int]", table_of(shape, value))
    # An expression such as `root and …` gives None for false.
    if shape == "bool" and (value is None or isinstance(value, int)):
        return INT.pack(bool(value))
    with contextlib.suppress(struct.error, TypeError, ValueError):
        if shape in NUMBERS and type(value) is not bool:
            return struct.pack("<" + NUMBERS[shape], value)
        if shape == "json":
            return put("text", json.dumps(value, default=list, allow_nan=False))
    raise WrongType(value)


def reply(signal: Signal, payload: bytes | str = b"", nanoseconds: int = 0) -> None:
    data = payload.encode(errors="replace") if isinstance(payload, str) else payload
    REPLIES.write(REPLY.pack(MARK, signal, nanoseconds, 0, len(data)) + data)
    REPLIES.flush()


def place(error: BaseException) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == LABEL]
    return f" at {LABEL}:{lines[-1]}" if lines else ""


def describe(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        line = (error.text or "").strip()
        return f"{type(error).__name__}: {error.msg} at {LABEL}:{error.lineno}\n    {line}"
    if type(error).__name__ == "BdbQuit":
        advice = "Remove it, and use `judge trace` to see each step"
        return f"the judge cannot stop at a breakpoint. {advice}. It is{place(error)}"
    if isinstance(error, SystemExit):
        return f"it called exit{place(error)}, and gave no answer"
    return f"{type(error).__name__}: {error}{place(error)}"


def find_method(module: ModuleType, spellings: list[str]) -> Callable[..., object] | None:
    """A method of `Solution`, or else of a class by another name, or else a function."""
    own = [value for value in vars(module).values() if isinstance(value, type)]
    classes = [] if IS_CLASS else [getattr(module, "Solution", None), *reversed(own)]
    for owner in [*classes, module]:
        for name in spellings:
            if hasattr(owner, name):
                return on_new_instance(owner, name)
    return None


def on_new_instance(owner: Any, name: str) -> Callable[..., object]:
    return lambda *arguments: getattr(owner() if callable(owner) else owner, name)(*arguments)


def calls_method(statement: ast.stmt, spellings: list[str]) -> bool:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return any(getattr(call, "attr", getattr(call, "id", None)) in spellings for call in calls)


@functools.cache
def leetcode_names(uses_sorted: bool) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "solution"}
    exec(LEETCODE_IMPORTS + "\n" + read("nodes.py"), names)
    # People write both `array("i")` and `array.array("i")` with no import.
    names["array"] = type("array", (array.array,), {"array": array.array})
    with contextlib.suppress(ImportError):
        exec(SORTED_IMPORTS if uses_sorted else "", names)
    return names


def load(source: str, method: str) -> Callable[..., object] | None:
    """Runs the file. Once the method is there, the rest may be a test, and is allowed to fail."""
    camel_case = method[0] + method.title().replace("_", "")[1:]
    spellings = [method] if IS_CLASS else [camel_case, method]
    module = sys.modules["solution"] = ModuleType("solution")
    vars(module).update(leetcode_names("Sorted" in source))
    for statement in ast.parse(source, LABEL).body:
        # This inherits our `from __future__`, so an annotation may name what is not imported.
        code = compile(ast.Module([statement], []), LABEL, "exec")
        try:
            if not (calls_method(statement, spellings) and find_method(module, spellings)):
                exec(code, vars(module))
        except (Exception, SystemExit):
            if find_method(module, spellings) is None:
                raise
    return find_method(module, spellings)


def read(name: str) -> str:
    """One of the files beside this one. It is empty if it is not there."""
    path = os.path.join(os.path.dirname(__file__), name)
    with contextlib.suppress(FileNotFoundError), open(path, encoding="utf-8") as file:
        return file.read()
    return ""


def refuse_breakpoint(*_: object, **__: object) -> None:
    raise __import__("bdb").BdbQuit


def wait_unless_alone(
    condition: threading.Condition,
    timeout: float | None = None,
    _wait: Callable[..., bool] = threading.Condition.wait,
) -> bool:
    """`Queue.get` waits here. With no thread but the worker's two, nothing can end the wait."""
    if timeout is None and threading.active_count() == 2:
        raise Deadlock
    return _wait(condition, timeout)


def cache_without_c() -> None:
    """Makes `@cache` use the pure Python wrapper of functools, which does not limit recursion."""
    usual = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = ModuleType("_functools")
    vars(functools)["_lru_cache_wrapper"] = vars(__import__("functools"))["_lru_cache_wrapper"]
    sys.modules.update(usual)


def cpu_nanoseconds() -> int:
    # Under a limit on CPU time, this makes Linux bring the process's clock up to date.
    if sys.platform == "linux":
        time.thread_time_ns()
    return time.process_time_ns()


def answer(method: Callable[..., object], data: io.BytesIO) -> None:
    position = take("int", data) if IS_CLASS else 0
    result_type, name, shape, parameters = FUNCTIONS[position]
    try:
        Latest.nodes, Latest.rows = [], {}
        arguments = [take(own.lstrip("&"), data) for own in parameters]
        start = cpu_nanoseconds()
        result = (getattr(Latest.instance, name) if position else method)(*arguments)
        spent = cpu_nanoseconds() - start
        if shape == "new":
            Latest.instance = result
        # With no types, a method that returns nothing has probably changed its list.
        if not IS_CLASS and shape == "json" and result is None and type(arguments[0]) is list:
            result = arguments[0]
        payload = b"" if shape in ("void", "new") else put(shape, result)
        for own, result in zip(parameters, arguments):
            payload += put(own[1:], result) if own[0] == "&" else b""
        reply(Signal.ANSWER, payload, spent)
    except WrongType as error:
        (part,) = error.args
        shown = reprlib.repr(part) + ("" if part is result else " inside its answer")
        bits = {"int": 32, "long": 64}.get(
            (parameters[0] if shape == "void" else shape).strip("&[]")
        )
        if bits and type(part) is int and part.bit_length() >= bits:
            fault = f"does not fit in {bits} bits"
        else:
            fault = f"is the wrong type: {result_type} is expected"
        reply(Signal.CRASH, f"it returned {shown}, which {fault}")
    except Deadlock as error:
        reply(Signal.DEADLOCK, place(error))
    except MemoryError:
        reply(Signal.OUT_OF_MEMORY)
    except RecursionError as error:
        depth = sum(1 for _ in traceback.walk_tb(error.__traceback__))
        is_early = LIMITS_BUILT_INS and depth < MAX_RECURSION_DEPTH // 2
        reply(Signal.OUT_OF_STACK, place(error) + (", through a built-in" if is_early else ""))
    except BaseException as error:
        reply(Signal.CRASH, describe(error))


def serve() -> None:
    # The kernel counts each stack in full, so the solution's own threads get smaller ones.
    threading.stack_size(16 << 20)
    exec(read("tracer.py"), {})
    try:
        method = load(read("solution.py"), FUNCTIONS[0].name)
    except BaseException as error:
        return reply(Signal.REFUSED, describe(error))
    if method is None:
        return reply(Signal.REFUSED)
    setattr(threading.Condition, "wait", wait_unless_alone)  # noqa: B010
    reply(Signal.READY)
    while header := REQUESTS.read(REQUEST.size):
        _, prints, _, length = REQUEST.unpack(header)
        LimitedOutput.bytes_left = prints + 1
        answer(method, io.BytesIO(REQUESTS.read(length)))


if __name__ == "__main__":
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    output = io.FileIO(1, "w", closefd=False)
    sys.stdout = sys.stderr = LimitedOutput(output, "utf-8", "replace", write_through=True)
    vars(builtins)["print"] = limited_print
    if LIMITS_BUILT_INS:
        cache_without_c()
    sys.breakpointhook = refuse_breakpoint
    sys.setrecursionlimit(MAX_RECURSION_DEPTH)
    vars(sys)["setrecursionlimit"] = lambda limit: None
    threading.stack_size(255 << 20)
    thread = threading.Thread(target=serve)
    thread.start()
    thread.join()
