"""Runs a student's program, and writes a trace of its lines and of what each line changes.

The arguments are the program, the file for the trace, its limit in bytes, and the program's own arguments.
`grade/watch/solver/trace.rs` has the format.

To read the whole memory after each line would be slow. So the program is compiled with a call around each
object that it may change, and only those objects are compared with their last state.
"""

from __future__ import annotations

import ast
import builtins
import collections
import enum
import importlib.machinery
import io
import itertools
import json
import operator
import os
import sys
import threading
import time
import types
from collections.abc import Callable
from time import sleep
from typing import Any

from mazesh_memory import (
    FOLDER,
    NOT_DATA,
    PATH,
    describe_error,
    fields,
    is_plain,
    is_theirs,
    items,
    plain,
    their_classes,
    their_traceback,
)

LONGEST_TEXT = 2000
MOST_ITEMS = 1 << 20
MOST_KEYS = 16
# An array of numpy is read whole at each change.
LARGEST_NUMPY_ARRAY = 2500
SECONDS_BETWEEN_WRITES = 0.02
# An animation pauses after each step. This is in seconds.
LONGEST_PAUSE_LEFT_OUT = 3
# A library may call these in the middle of an operation.
NOT_TRACED = ("__eq__", "__ne__", "__hash__", "__lt__", "__le__", "__gt__", "__ge__", "__str__", "__repr__")
# What a line may do to an object: anything, add at its end, or write the slot of a number from 0.
ANY_CHANGE, APPEND = -1, -2
# Before a call, only the last changes of its line are looked for. A comprehension may have made thousands.
MOST_CHANGES_BEFORE_A_CALL = 4
# Only the main thread is traced.
is_traced = sys.gettrace


class Instrumenter(ast.NodeTransformer):
    """Makes `a.b = c` into `owner(a).b = c`, `a[i] = c` into `holder(a)[key(i)] = c`, and `f(x)` into `callee(f)(x)`."""

    @staticmethod
    def through(hook: str, node: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name(f"__mazesh_{hook}__", ast.Load()), [node], []), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self.through("owner", node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store) and not isinstance(node.slice, (ast.Slice, ast.Tuple)):
            node.value, node.slice = self.through("holder", node.value), self.through("key", node.slice)
        elif not isinstance(node.ctx, ast.Load):
            node.value = self.through("owner", node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.target, ast.Name):
            before = ast.Expr(self.through("owner", ast.copy_location(ast.Name(node.target.id, ast.Load()), node)))
            return ast.copy_location(ast.If(ast.Constant(True), [before, node], []), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = self.through("callee", node.func)
        return node


def statements_by_line(tree: ast.AST) -> dict[int, tuple[int, list[str]]]:
    """For each line: the first line of its statement, and the variables that the statement sets."""
    found: dict[int, tuple[int, list[str]]] = {}
    for statement in ast.walk(tree):
        if isinstance(statement, ast.stmt):
            heads = [one for one in ast.iter_child_nodes(statement) if isinstance(one, (ast.expr, ast.withitem))]
            parts = [part for head in heads for part in ast.walk(head)]
            last = max((getattr(part, "end_lineno", 0) for part in parts), default=0)
            first, names = found.get(statement.lineno, (statement.lineno, []))
            names += [one.id for one in parts if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)]
            names += [one.asname or one.name for one in getattr(statement, "names", []) if isinstance(one, ast.alias)]
            found.update((line, (first, names)) for line in range(first, max(first, last) + 1))
    return found


def is_new_error(kind: type, calls: types.TracebackType | None) -> bool:
    """The end of an iterator is no error, and one that comes from another of the student's functions is not new."""
    is_passed_on = calls and calls.tb_next and is_theirs(calls.tb_next.tb_frame.f_code.co_filename)
    return issubclass(kind, Exception) and kind is not StopIteration and not is_passed_on


class Objects:
    """The last state of each object. It writes the records of new objects and of changes."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self.write = write
        self.references: dict[int, str] = {}
        # Each has its number, its fields and its items. The object is kept, so that no other gets its address.
        self.states: dict[int, tuple[int, dict[str, Any], list[Any] | None, object]] = {}
        self.new: list[Any] = []
        self.numpy_rows: dict[tuple[Any, ...], tuple[Any, ...]] = {}

    def json(self, thing: Any) -> str:
        kind = type(thing)
        if kind is int and -(1 << 62) < thing < 1 << 62:
            return str(thing)
        reference = self.references.get(id(thing))
        if reference:
            return reference
        if is_plain(thing):
            return json.dumps(plain(thing, LONGEST_TEXT))
        # A file that is kept would not be closed when the program drops it.
        if issubclass(kind, io.IOBase):
            return '"a file"'
        if issubclass(kind, enum.Enum):
            return self.json(thing._name_)
        if kind.__module__ == "numpy" and getattr(thing, "ndim", 1) == 0:
            return self.json(thing.item() if is_plain(thing.item()) else "?")
        self.new.append(thing)
        reference = self.references[id(thing)] = f'{{"id":{len(self.references)}}}'
        return reference

    def list_json(self, things: list[Any]) -> str:
        known = self.references.get
        return f"[{','.join([known(id(one)) or self.json(one) for one in things])}]"

    def read(self, thing: Any) -> tuple[dict[str, Any], list[Any] | None]:
        kind: type = type(thing)
        if kind in (tuple, list, collections.deque) and len(thing) <= MOST_ITEMS:
            return {}, list(thing)
        if isinstance(thing, (set, frozenset, dict)) and not their_classes(kind):
            is_record = isinstance(thing, dict) and 0 < len(thing) <= MOST_KEYS and type(next(iter(thing))) is str
            return fields(thing) if is_record else {"size": len(thing)}, None
        if kind.__name__ == "ndarray" and thing.size <= LARGEST_NUMPY_ARRAY and thing.ndim in (1, 2):
            values = thing.tolist()
            return {}, values if thing.ndim == 1 else [self.numpy_rows.setdefault(*[tuple(row)] * 2) for row in values]
        return fields(thing), items(thing, MOST_ITEMS)

    def write_new(self) -> None:
        while self.new:
            thing = self.new.pop()
            number, (named, listed) = self.references[id(thing)][6:-1], self.read(thing)
            self.states[id(thing)] = (int(number), named, listed, thing)
            pairs = ",".join([f"[{self.json(name)},{self.json(value)}]" for name, value in named.items()])
            contents = "null" if listed is None else self.list_json(listed)
            kind = "tuple" if type(thing) is tuple else json.dumps(type(thing).__name__)[1:-1]
            self.write(f'{{"new":[{number},{{"class":"{kind}","fields":[{pairs}],"items":{contents}}}]}}\n')

    def write_record(self, record: str) -> None:
        """The objects that it names come first."""
        if self.new:
            self.write_new()
        self.write(record)

    def compare(self, thing: Any, change: int) -> None:
        state = self.states.get(id(thing))
        if state is None:
            # A row of a numpy array is a new object each time.
            if type(thing).__name__ == "ndarray":
                self.compare(thing.base, ANY_CHANGE)
            return
        number, old_fields, old, _ = state
        if old is not None and type(thing) is list and 0 <= change < len(old) == len(thing):
            self.splice(number, old, change, 1, [thing[change]])
        elif old is not None and type(thing) is list and change == APPEND and len(thing) == len(old) + 1:
            self.splice(number, old, len(old), 0, thing[-1:])
        else:
            new_fields, new = self.read(thing)
            for name, value in new_fields.items():
                before = old_fields.get(name, self)
                if before is not value and not (type(before) is type(value) is int and before == value):
                    old_fields[name] = value
                    self.write_record(f'{{"field":[{number},{self.json(name)},{self.json(value)}]}}\n')
            if old is not None and new is not None:
                self.compare_items(number, old, new)

    def compare_items(self, number: int, old: list[Any], new: list[Any]) -> None:
        def alike(one: Any, other: Any, most: int) -> int:
            return next(itertools.compress(range(most), map(operator.is_not, one, other)), most)

        shorter = min(len(old), len(new))
        start = alike(old, new, shorter)
        end = alike(reversed(old), reversed(new), shorter - start)
        if start + end < max(len(old), len(new)):
            self.splice(number, old, start, len(old) - start - end, new[start : len(new) - end])

    def splice(self, number: int, old: list[Any], start: int, removed: int, added: list[Any]) -> None:
        old[start : start + removed] = added
        self.write_record(f'{{"splice":[{number},{start},{removed},{self.list_json(added)}]}}\n')


class Tracer:
    def __init__(self, path: str, limit: int) -> None:
        self.file, self.bytes_left, self.lock = open(path, "ab", buffering=0), limit, threading.Lock()  # noqa: SIM115
        self.unwritten: collections.deque[str] = collections.deque()
        self.write = self.unwritten.append
        self.objects = Objects(self.write)
        self.statements: dict[str, dict[int, tuple[int, list[str]]]] = {}
        self.places: dict[tuple[str, int, str], int] = {}
        # For each function that is running: the objects that its line may change, each with how.
        self.touched: list[list[tuple[Any, int]]] = [[]]
        self.holders: list[Any] = []

    def flush(self) -> None:
        with self.lock:
            records = "".join([self.unwritten.popleft() for _ in range(len(self.unwritten))]).encode()
            if self.bytes_left >= 0:
                self.file.write(records)
            self.bytes_left -= len(records)

    def keep_flushing(self) -> None:
        while True:
            sleep(SECONDS_BETWEEN_WRITES)
            self.flush()

    def compile(self, path: str) -> types.CodeType:
        with open(path, "rb") as file:
            tree = ast.parse(file.read(), path)
        self.statements[path] = statements_by_line(tree)
        return compile(ast.fix_missing_locations(Instrumenter().visit(tree)), path, "exec", dont_inherit=True)

    def owner(self, thing: Any) -> Any:
        if is_traced():
            self.touched[-1].append((thing, ANY_CHANGE))
        return thing

    def holder(self, thing: Any) -> Any:
        if is_traced():
            self.holders.append(thing)
        return thing

    def key(self, key: Any) -> Any:
        if is_traced() and self.holders:
            self.touched[-1].append((self.holders.pop(), key if type(key) is int and key >= 0 else ANY_CHANGE))
        return key

    def callee(self, function: Any) -> Any:
        kind = type(function)
        if not is_traced():
            return function
        if kind is types.BuiltinFunctionType and type(function.__self__) is not types.ModuleType:
            self.touched[-1].append((function.__self__, APPEND if function.__name__ == "append" else ANY_CHANGE))
        elif kind is types.MethodType and function.__func__.__module__ == "queue":
            self.owner(function.__self__)
        elif kind is types.BuiltinFunctionType and function.__module__ in ("_heapq", "_bisect"):
            return lambda heap, *others, **named: function(self.owner(heap), *others, **named)
        return function

    def note_file(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and type(arguments[0]) is str and arguments[1] == "r" and is_traced():
            self.write(json.dumps({"opened": plain(os.path.abspath(arguments[0]), LONGEST_TEXT)}) + "\n")

    def place(self, code: types.CodeType, line: int) -> int:
        key = (code.co_filename[len(FOLDER) :], line, code.co_name)
        if key not in self.places:
            self.places[key] = len(self.places)
            self.write(json.dumps({"place": [plain(key[0]), *key[1:]]}) + "\n")
        return self.places[key]

    def stop(self) -> None:
        sys.settrace(None)
        for hook in ("owner", "holder", "key", "callee"):
            setattr(builtins, f"__mazesh_{hook}__", lambda thing: thing)
        self.objects = Objects(self.write)

    def enter(self, frame: types.FrameType, _event: str, _argument: object) -> Any:
        code, objects, name = frame.f_code, self.objects, frame.f_code.co_name
        statements = self.statements.get(code.co_filename)
        if statements is None or name in NOT_TRACED or name[0] == "<" and name != "<module>":
            return None
        for thing, change in self.touched[-1][-MOST_CHANGES_BEFORE_A_CALL:]:
            objects.compare(thing, change if change < 0 else ANY_CHANGE)
        self.write(f'{{"call":{self.place(code, max(frame.f_lineno, 1))}}}\n')
        touched: list[tuple[Any, int]] = []
        self.touched.append(touched)
        to_read = list(frame.f_locals) if name != "<module>" else []
        records: dict[int, str] = {}
        last_line = last_first = 0

        def trace(frame: types.FrameType, event: str, returned: Any) -> Any:
            nonlocal to_read, last_line, last_first
            line = frame.f_lineno
            first, names = statements.get(line) or (line or 0, [])
            if event == "exception" and is_new_error(returned[0], returned[2]):
                error = describe_error(returned[1]) | {"file": code.co_filename[len(FOLDER) :], "line": first}
                self.write(json.dumps({"raised": error}) + "\n")
            # A statement on several lines is one line of the trace.
            if event == "exception" or event == "line" and first == last_first and line != last_line:
                last_line = line
                return trace
            if touched:
                for thing, change in touched:
                    objects.compare(thing, change)
                touched.clear()
            if to_read:
                variables = frame.f_locals
                for name in to_read:
                    value = variables[name] if name in variables else frame.f_globals.get(name, type)
                    if not issubclass(type(value), NOT_DATA):
                        objects.write_record(f'{{"set":["{name}",{objects.json(value)}]}}\n')
            if event == "return":
                self.touched.pop()
                objects.write_record(f'{{"return":{objects.json(returned)}}}\n')
            else:
                self.write(records.get(first) or records.setdefault(first, f'{{"line":{self.place(code, first)}}}\n'))
                to_read, last_line, last_first = names, line, first
            if self.bytes_left < 0:
                self.stop()
            return trace

        return trace


def pause(seconds: Any, /) -> None:
    sleep(seconds if seconds > LONGEST_PAUSE_LEFT_OUT else 0)


def main() -> None:
    tracer = Tracer(sys.argv[2], int(sys.argv[3]))
    for hook in (tracer.owner, tracer.holder, tracer.key, tracer.callee):
        setattr(builtins, f"__mazesh_{hook.__name__}__", hook)
    loader: Any = importlib.machinery.SourceFileLoader
    usual = loader.get_code
    loader.get_code = lambda self, name: tracer.compile(self.path) if is_theirs(self.path) else usual(self, name)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = PATH
    sys.argv[:4], sys.path[0] = sys.argv[1:2], os.path.dirname(PATH)
    # The probe's own calls must not make a deep recursion fail.
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)
    time.sleep = pause
    sys.addaudithook(tracer.note_file)
    threading.Thread(target=tracer.keep_flushing, daemon=True).start()
    try:
        code = tracer.compile(PATH)
        sys.settrace(tracer.enter)
        exec(code, vars(module))  # noqa: S102
    except KeyboardInterrupt:
        pass
    except Exception as error:  # noqa: BLE001 (it is reported)
        tracer.stop()
        tracer.write(json.dumps({"error": describe_error(error)}) + "\n")
        sys.exit("Traceback (most recent call last):\n" + their_traceback(error).rstrip())
    finally:
        tracer.stop()
        tracer.flush()


main()
