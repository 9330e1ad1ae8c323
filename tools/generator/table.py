"""Reads the operator table, and refuses an entry that is not whole."""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomllib

from generator import types

DTYPES = ("all", "numbers", "floats")
PYTHON_FORMS = ("by_hand", "function", "method", "in_place")
NOT_TEXT = {"aten": list, "python": list, "notes": dict, "computes": bool, "index_errors": bool}
NOTES = ("dtypes", "waits", "deterministic", "differences")

# What the arrays of src/ops/table/table.h and src/exec/call.h have room for.
MOST_ARGUMENTS, MOST_EXAMPLES, MOST_OUTPUTS = 12, 16, 4

_ARGUMENT = re.compile(r"(\w+)(?:/(\w+))?: (\w+)(?: = (.+))?")


class TableError(Exception):
    """A mistake in the table, with its place."""


@dataclasses.dataclass(frozen=True)
class Argument:
    name: str
    type: types.Type
    python_name: str
    default: str | None = None  # in Python, as are keywords
    keyword_only: bool = False


@dataclasses.dataclass(frozen=True)
class Operator:
    """An entry. docs/architecture.md says what the fields mean."""

    name: str
    outputs: list[Argument]
    args: list[Argument]
    doc: str
    engines: str
    example: list[str]  # with its alternatives spelled out
    aten: list[str]
    c_doc: str = ""
    dtypes: str = "all"
    computes: bool = False
    index_errors: bool = False
    python: list[str] = dataclasses.field(default_factory=list)
    python_name: str = ""
    pytorch: str = ""
    notes: dict[str, str] = dataclasses.field(default_factory=dict)

    @property
    def formals(self) -> list[Argument]:
        return self.outputs + self.args


@dataclasses.dataclass(frozen=True)
class Family:
    title: str
    choices: dict[str, types.Type]
    operators: list[Operator]


def _require(condition: object, message: str) -> None:
    if not condition:
        raise TableError(message)


def _among(what: str, found: Any, known: Any) -> None:
    _require(found in known, f"unknown {what} {found!r}; expected one of {', '.join(known)}")


def _unique(what: str, names: list[str]) -> None:
    for name, count in Counter(names).items():
        _require(count == 1, f"there is more than one {what} {name!r}")


def _arguments(text: str, known: dict[str, types.Type]) -> Iterator[Argument]:
    keyword_only = False
    for item in map(str.strip, text.split(",")):
        if item == "*":
            keyword_only = True
        elif parts := _ARGUMENT.fullmatch(item):
            name, python_name, type_name, default = parts.groups()
            _among("type", type_name, known)
            yield Argument(name, known[type_name], python_name or name, default, keyword_only)
        else:
            raise TableError(f"{item!r} is not 'name: type' or 'name: type = default'")


def _examples(text: str, args: list[Argument]) -> list[str]:
    """Every combination of the alternatives a|b, with a choice as its number."""
    takers = [arg for arg in args if arg.type is not types.UPDATED]
    _require(len(text.split()) == len(takers), f"the example needs {len(takers)} words")
    alternatives = []
    for word, arg in zip(text.split(), takers, strict=True):
        names, choices = word.split("|"), arg.type.choices
        for name in names if choices else ():
            _among(arg.name, name, choices)
        alternatives.append([str(choices.index(name)) if choices else name for name in names])
    return [" ".join(words) for words in itertools.product(*alternatives)]


def _one_line(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _one_line(item) for key, item in value.items()}
    return " ".join(value.split()) if isinstance(value, str) else value


def _operator(
    name: str, entry: dict[str, Any], known: dict[str, types.Type], engines: list[str]
) -> Operator:
    fields = {"outputs": "out", **_one_line(entry)}
    for key, value in fields.items():
        _among("key", key, [field.name for field in dataclasses.fields(Operator)][1:])
        expected = NOT_TEXT.get(key, str)
        _require(isinstance(value, expected), f"{key} must be a {expected.__name__}")
    for key in ("args", "doc", "engines", "example", "aten"):
        _require(fields.get(key), f"{key} is missing")
    outputs = fields["outputs"].replace(",", " ").split()
    fields["outputs"] = [Argument(output, types.OUTPUT, output) for output in outputs]
    fields["args"] = list(_arguments(fields["args"], known))
    fields["example"] = _examples(fields["example"], fields["args"])
    op = Operator(name, **fields)
    _check(op, engines)
    return op


def _check(op: Operator, engines: list[str]) -> None:
    _unique("argument", [arg.name for arg in op.formals])
    _require(len(op.outputs) <= MOST_OUTPUTS, f"it has over {MOST_OUTPUTS} outputs")
    _require(len(op.formals) <= MOST_ARGUMENTS, f"it has over {MOST_ARGUMENTS} arguments")
    _require(len(op.example) <= MOST_EXAMPLES, f"it has over {MOST_EXAMPLES} examples")
    _among("dtypes", op.dtypes, DTYPES)
    _require(
        op.dtypes == "all" or any(arg.type.kind in ("TENSOR", "DTYPE") for arg in op.args),
        "dtypes needs an argument of the type tensor or dtype",
    )
    for engine in op.engines.split():
        _among("engine", engine, engines)
    for form in op.python:
        _among("Python form", form, PYTHON_FORMS)
    for note in op.notes:
        _among("note", note, NOTES)
    _require(
        "by_hand" in op.python or (len(op.outputs) <= 1 and all(arg.type.stub for arg in op.args)),
        "its Python binding must be written by hand",
    )


def _family(path: Path, engines: list[str]) -> Family:
    try:
        entries = tomllib.loads(path.read_text("utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise TableError(f"{path}: {error}") from None
    about = entries.pop("family")
    choices = {
        name: types.choice(name, **given) for name, given in about.get("choices", {}).items()
    }
    operators = []
    for name, entry in entries.items():
        try:
            operators.append(_operator(name, entry, types.TYPES | choices, engines))
        except TableError as error:
            raise TableError(f"{path}: [{name}]: {error}") from None
    return Family(about["title"], choices, operators)


def read_table(root: Path) -> list[Family]:
    engines = sorted(path.parent.name for path in root.glob("src/engines/*/parameters.c"))
    families = [_family(path, engines) for path in sorted(root.glob("src/ops/*/operators.toml"))]
    _unique("operator", [op.name for family in families for op in family.operators])
    return families
