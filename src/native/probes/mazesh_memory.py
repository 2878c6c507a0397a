"""Reads a student's objects, and runs none of the student's code to do so.

A probe's first argument is the student's file. The name of this module is one that no student's file has.
"""

from __future__ import annotations

import array
import collections
import functools
import itertools
import math
import os
import sys
import traceback
import types
from typing import Any

Json = dict[str, Any]

LONGEST_TEXT = 200
MOST_KEYS = 2048
SEQUENCES = (list, tuple, collections.deque, array.array, set)
NOT_DATA = (type, types.FunctionType, types.ModuleType, staticmethod, classmethod, property)

PATH = os.path.abspath(sys.argv[1])
FOLDER = os.path.join(os.path.dirname(PATH), "")
# The student's folder may be their home, with Python or this probe in it.
NOT_THEIRS = tuple(os.path.join(os.path.dirname(one), "") for one in (os.path.abspath(__file__), os.__file__))


def is_theirs(path: object) -> bool:
    return (
        isinstance(path, str)
        and path.startswith(FOLDER)
        and not path.startswith(NOT_THEIRS)
        and "site-packages" not in path
    )


@functools.lru_cache(maxsize=256)
def their_classes(kind: type) -> list[type]:
    """The class and its bases, without those of libraries."""
    modules = ((base, sys.modules.get(base.__module__)) for base in kind.__mro__)
    return [base for base, module in modules if is_theirs(getattr(module, "__file__", None))]


def is_plain(value: object) -> bool:
    return value is None or type(value) in (bool, int, float, str)


def plain(value: Any, longest: int = LONGEST_TEXT) -> Any:
    if type(value) is str:
        return value[:longest].encode(errors="replace").decode()
    is_too_large = type(value) is int and value.bit_length() > 63
    return "?" if is_too_large or type(value) is float and not math.isfinite(value) else value


@functools.lru_cache(maxsize=256)
def class_members(kind: type) -> list[tuple[type, str]]:
    """The slots and the class variables, each with the class that has it."""
    members = ((base, name, member) for base in reversed(their_classes(kind)) for name, member in vars(base).items())
    return [
        (base, name)
        for base, name, member in members
        if not name.endswith("__") and not name.startswith("_abc_") and not issubclass(type(member), NOT_DATA)
    ]


def fields(thing: Any) -> dict[str, Any]:
    kind: type = type(thing)
    found: dict[Any, Any] = dict(itertools.islice(dict.items(thing), MOST_KEYS)) if issubclass(kind, dict) else {}
    for base, name in class_members(kind):
        member = vars(base).get(name)
        try:
            found[name] = member.__get__(thing) if type(member) is types.MemberDescriptorType else member
        except AttributeError:
            continue
    classes = their_classes(kind)
    if classes and kind.__dictoffset__:
        found.update(object.__getattribute__(thing, "__dict__"))
    private = tuple(f"_{base.__name__.lstrip('_')}__" for base in classes)
    return {
        name[name.index("__", 1) :] if name.startswith(private) else name: value
        for name, value in found.items()
        if type(name) is str and not name.endswith("__") and not issubclass(type(value), NOT_DATA)
    }


def items(thing: Any, most: int) -> list[Any] | None:
    """At `most` that many values of a list, or of anything like one."""
    kind: Any
    for kind in SEQUENCES:
        if issubclass(type(thing), kind):
            return list(itertools.islice(kind.__iter__(thing), most))
    if type(thing) is dict and not any(type(key) is str for key in thing):
        return list(itertools.islice(thing.values(), most))
    # The module `queue` is not imported here, since the student may have a file of that name.
    if any(base.__module__ == "queue" and not their_classes(base) for base in type(thing).__mro__):
        return items(object.__getattribute__(thing, "__dict__").get("queue"), most)
    return None


def describe_error(error: BaseException) -> Json:
    """With the last place in the student's code."""
    frames = [one for one in traceback.walk_tb(error.__traceback__) if is_theirs(one[0].f_code.co_filename)]
    file, line = (frames[-1][0].f_code.co_filename[len(FOLDER) :], frames[-1][1]) if frames else ("", 0)
    message = "".join(f": {plain(one)}" for one in error.args[isinstance(error, OSError) :][:1] if is_plain(one))
    return {"text": type(error).__name__ + message, "file": file, "line": line}


def their_traceback(error: BaseException) -> str:
    """What Python prints for an error, without the lines of the probe."""
    frames = [one for one in traceback.extract_tb(error.__traceback__) if is_theirs(one.filename)]
    lines = traceback.StackSummary.from_list(frames).format() + traceback.format_exception_only(type(error), error)
    return "".join(lines).replace(FOLDER, "")
