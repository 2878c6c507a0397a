"""Calls the methods of a student's class, and records what they do.

It reads one request a line, and answers in lines of JSON. `grade/watch/protocol.rs` has the format.
"""

from __future__ import annotations

import ast
import functools
import io
import itertools
import json
import os
import symtable
import sys
import types
import warnings
from typing import Any

from mazesh_memory import (
    FOLDER,
    LONGEST_TEXT,
    NOT_DATA,
    PATH,
    Json,
    describe_error,
    fields,
    is_plain,
    is_theirs,
    items,
    plain,
    their_classes,
    their_traceback,
)

MOST_OBJECTS = 500
MOST_ITEMS = 2048
MODULE = "student." + os.path.basename(PATH)[: -len(".py")]


class Printed(io.TextIOBase):
    """Keeps the beginning of what the student's code prints."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[:LONGEST_TEXT]
        return len(text)


def global_names(table: symtable.SymbolTable) -> set[str]:
    names = {
        one.get_name()
        for one in table.get_symbols()
        if one.is_referenced() and (one.is_global() or table.get_name() == "top")
    }
    return names.union(*map(global_names, table.get_children()))


@functools.cache
def statements_to_run() -> list[tuple[types.CodeType, bool]]:
    """The file without its demonstration. Each statement has whether it may fail."""
    with open(PATH, "rb") as file:
        body = ast.parse(file.read(), PATH).body
    first_line = min((one.lineno for one in body if isinstance(one, (ast.ClassDef, ast.FunctionDef))), default=0)

    def defines(statement: ast.stmt) -> set[str]:
        if isinstance(statement, ast.FunctionDef):
            return {statement.name}
        parts = ast.walk(statement) if isinstance(statement, (ast.Assign, ast.AnnAssign)) else ()
        return {one.id for one in parts if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)}

    needed: list[ast.stmt] = [one for one in body if isinstance(one, ast.ClassDef)]
    for statement in needed:
        used = global_names(symtable.symtable(ast.unparse(statement), PATH, "exec"))
        needed += [one for one in body if one not in needed and defines(one) & used]
    statements = []
    for one in body:
        is_import = isinstance(one, (ast.Import, ast.ImportFrom))
        is_setup = one.lineno < first_line and not any(isinstance(part, ast.While) for part in ast.walk(one))
        if one in needed or is_import or is_setup:
            may_fail = one not in needed and not (is_import and is_setup)
            statements.append((compile(ast.Module([one], []), PATH, "exec"), may_fail))
    return statements


def load() -> types.ModuleType:
    """Each call gives new classes."""
    for name, old in list(sys.modules.items()):
        if is_theirs(getattr(old, "__file__", None)):
            del sys.modules[name]
    package, module = types.ModuleType("student"), types.ModuleType(MODULE)
    package.__path__, module.__file__, module.__package__ = [FOLDER], PATH, "student"
    sys.modules.update({"student": package, MODULE: module})
    # A file may begin by asking for the capacity.
    sys.stdin = io.StringIO("8\n" * 3)
    for code, may_fail in statements_to_run():
        try:
            exec(code, vars(module))  # noqa: S102
        except Exception:
            if not may_fail:
                raise
    sys.stdin = io.StringIO()
    return module


@functools.cache
def what_it_returns(code: types.CodeType) -> str:
    with open(code.co_filename, "rb") as file:
        nodes = ast.walk(ast.parse(file.read()))
    functions = [one for one in nodes if isinstance(one, ast.FunctionDef) and one.name == code.co_name]
    function = min(functions, key=lambda one: abs(one.lineno - code.co_firstlineno), default=None)
    if function is None:
        return "value"
    values = [one.value for one in ast.walk(function) if isinstance(one, ast.Return) and one.value]
    if not values:
        return "nothing"
    is_fixed = [isinstance(getattr(one, "operand", one), ast.Constant) for one in values]
    is_print = [getattr(getattr(one, "func", None), "id", "") == "print" for one in values]
    return "constant" if all(map(max, is_fixed, is_print)) else "value"


def describe(kind: type) -> Json:
    methods = []
    for base in their_classes(kind):
        for name, member in vars(base).items():
            function: Any = member.fget if isinstance(member, property) else member
            while isinstance(function, types.FunctionType) and "__wrapped__" in vars(function):
                function = vars(function)["__wrapped__"]
            if isinstance(function, types.FunctionType):
                code = function.__code__
                parameters = code.co_varnames[1 : code.co_argcount]
                required = len(parameters) - len(function.__defaults__ or ())
                returns = what_it_returns(code) if is_theirs(code.co_filename) else "value"
                defaults = [plain(one) if is_plain(one) else None for one in function.__defaults__ or ()]
                methods.append(
                    {
                        "name": name,
                        "parameters": parameters,
                        "required": max(required, 0),
                        "defaults": defaults,
                        "returns": returns,
                    }
                )
    constructors = [one for one in methods if one["name"] == "__init__"][:1]
    others = [one for one in methods if one["name"] != "__init__"]
    return {"name": kind.__name__, "constructors": constructors, "methods": others}


class Probe:
    def __init__(self) -> None:
        self.replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self.queue: Any = None
        # Each object is kept, so that no other gets its address.
        self.seen: dict[int, tuple[int, object]] = {}
        self.written: dict[int, Json] = {}
        self.depth = 0
        self.is_unwinding = False

    def send(self, kind: str, content: object) -> None:
        print(json.dumps({kind: content}), file=self.replies, flush=True)

    def record(self, place: Json | None, variables: dict[str, Any]) -> None:
        """Writes the variables, and each object that has changed."""
        pending: list[Any] = []
        reached = set()

        def value(thing: Any) -> Any:
            if is_plain(thing):
                return plain(thing)
            if id(thing) not in reached:
                reached.add(id(thing))
                pending.append(thing)
            return {"id": self.seen.setdefault(id(thing), (len(self.seen), thing))[0]}

        value(self.queue)
        names = [[name, value(one)] for name, one in variables.items() if not issubclass(type(one), NOT_DATA)]
        changes = []
        for thing in itertools.islice(pending, MOST_OBJECTS):
            number, contents = value(thing)["id"], items(thing, MOST_ITEMS)
            state = {
                "class": type(thing).__name__,
                "fields": [[plain(name), value(one)] for name, one in fields(thing).items()],
                "items": None if contents is None else [value(one) for one in contents],
            }
            if self.written.get(number) != state:
                self.written[number] = state
                changes.append([number, state])
        self.send(
            "event", {"place": place, "variables": names, "objects": changes, "is_cut": len(pending) > MOST_OBJECTS}
        )

    def trace(self, frame: types.FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if not is_theirs(code.co_filename) or code.co_name.startswith("<"):
            return None
        if event == "call":
            self.depth += 1
        elif event == "exception":
            self.is_unwinding = True
        elif event == "line" or not self.is_unwinding:
            self.is_unwinding = False
            place = {
                "file": code.co_filename[len(FOLDER) :],
                "line": frame.f_lineno,
                "function": code.co_name,
                "depth": self.depth,
                "is_return": event == "return",
            }
            self.record(place, dict(frame.f_locals))
        self.depth -= event == "return"
        return self.trace

    def perform(self, request: str, name: str, arguments: list[Any]) -> Any:
        if request == "new":
            self.seen, self.written, self.queue = {}, {}, None
            self.queue = getattr(load(), name)(*arguments)
            return None
        if request == "read":
            return fields(self.queue).get(name)
        if request == "look":
            return None
        self.depth, self.is_unwinding = 0, False
        sys.settrace(self.trace if request == "trace" else None)
        try:
            member = getattr(self.queue, name)
            is_property = isinstance(getattr(type(self.queue), name, None), property)
            return member if is_property else member(*arguments)
        finally:
            sys.settrace(None)

    def argument(self, method: str, word: str) -> Any:
        kind, text = word[0], word[1:]
        if kind != "o":
            return int(text) if kind == "i" else text if kind == "s" else [] if kind == "l" else None
        # The class of the object is the one that the parameter is named after, or else the first that will do.
        parameter = next(one["parameters"][0] for one in describe(type(self.queue))["methods"] if one["name"] == method)
        modules = [vars(one) for one in list(sys.modules.values()) if is_theirs(getattr(one, "__file__", None))]
        classes = [one for names in modules for one in names.values() if isinstance(one, type) and their_classes(one)]
        others = [one for one in classes if not isinstance(self.queue, one) and not issubclass(one, BaseException)]
        chosen = min(
            others, key=lambda one: (one.__name__.lower() not in parameter.lower(), "node" in one.__name__.lower())
        )
        names = [
            name for one in describe(chosen)["constructors"] for name in one["parameters"][: max(one["required"], 1)]
        ]
        value = int(text) if text.isdecimal() else text
        return chosen(
            *[
                None if name in ("next", "prev", "parent") else value
                for name in names or getattr(chosen, "__match_args__", [])
            ]
        )

    def returned(self, thing: Any) -> list[Any]:
        """The value itself, or the plain values in a node."""
        if is_plain(thing):
            return [plain(thing)]
        return [] if thing is self.queue else [plain(one) for one in fields(thing).values() if is_plain(one)]

    def answer(self, request: str, name: str = "", *words: str) -> None:
        sys.stdout = sys.stderr = printed = Printed()
        result: Json = {"returned": [], "error": None}
        try:
            result["returned"] = self.returned(
                self.perform(request, name, [self.argument(name, word) for word in words])
            )
        except BaseException as error:  # noqa: BLE001 (it is reported)
            result["error"] = describe_error(error)
        if request in ("trace", "look"):
            self.record(None, {})
        self.send("result", {**result, "printed": plain(printed.text)})


def main() -> None:
    probe, requests = Probe(), os.fdopen(os.dup(0), encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nowhere, stream)
    warnings.simplefilter("ignore")
    # A file in a package may import its neighbours by the name of that package.
    root = os.path.dirname(PATH)
    while os.path.exists(os.path.join(root, "__init__.py")) and root != os.path.dirname(root):
        root = os.path.dirname(root)
    sys.path[:0] = [FOLDER, root]
    try:
        classes = [one for one in vars(load()).values() if isinstance(one, type) and one.__module__ == MODULE]
    except BaseException as error:  # noqa: BLE001 (it is reported)
        sys.exit(their_traceback(error))
    concrete = [one for one in dict.fromkeys(classes) if not getattr(one, "__abstractmethods__", None)]
    probe.send("classes", [describe(one) for one in concrete])
    for line in requests:
        probe.answer(*line.rstrip("\n").split("\t"))


main()
