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

DTYPES = ("all", "numbers", "floats", "integers_and_bool", "integers")
PROMOTIONS = ("common", "float", "quotient", "bool")
NUMBER_RULES = ("cast", "rounded", "wide", "checked")
BY_HAND = ("function", "trial")
PYTHON_FORMS = ("by_hand", "function", "method", "in_place")
NOT_TEXT = {
    **dict.fromkeys(["aten", "python", "aliases", "by_hand", "formula"], list),
    **dict.fromkeys(["notes", "absent"], dict),
    **dict.fromkeys(["computes", "index_errors", "costly"], bool),
    "ulp": int,
}
CODE = ("formula", "integers")  # whose lines are kept
NOTES = ("dtypes", "waits", "deterministic", "differences")

# What the arrays of src/ops/table/table.h and src/exec/call.h have room for.
MOST_ARGUMENTS, MOST_EXAMPLES, MOST_OUTPUTS = 12, 16, 4
# Likewise clgi_formula_call, in src/ops/common/formula.h.
MOST_OF_A_KIND = 4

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

    @property
    def is_optional_input(self) -> bool:
        return self.type.is_input and self.default == "None"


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
    aliases: list[str] = dataclasses.field(default_factory=list)
    formula: list[str] = dataclasses.field(default_factory=list)  # for each output
    integers: str = ""
    promote: str = "common"
    numbers: str = "cast"
    absent: dict[str, str] = dataclasses.field(default_factory=dict)
    ulp: int = 0
    scale: str = ""
    costly: bool = False
    by_hand: list[str] = dataclasses.field(default_factory=list)

    @property
    def formals(self) -> list[Argument]:
        return self.outputs + self.args

    def of_kind(self, *kinds: str) -> list[Argument]:
        return [arg for arg in self.args if arg.type.kind in kinds]

    def needs_own(self, part: str) -> bool:
        """Whether its C function, or its trial, is written by hand."""
        return not self.formula or part in self.by_hand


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


def _usual_example(args: list[Argument]) -> str:
    words = {"OPERAND": "x", "BOOL": "0"}
    return " ".join("|".join(arg.type.choices) or words.get(arg.type.kind, "1") for arg in args)


def _operator(
    name: str, entry: dict[str, Any], known: dict[str, types.Type], engines: list[str]
) -> Operator:
    fields: dict[str, Any] = {"outputs": "out", "aten": [f"{name}.default"]}
    fields |= {key: value if key in CODE else _one_line(value) for key, value in entry.items()}
    if isinstance(fields.get("formula"), str):
        fields["formula"] = [entry["formula"]]
    for key, value in fields.items():
        _among("key", key, [field.name for field in dataclasses.fields(Operator)][1:])
        expected = NOT_TEXT.get(key, str)
        _require(isinstance(value, expected), f"{key} must be a {expected.__name__}")
    _require(fields.get("args"), "args is missing")
    return _checked(name, fields, list(_arguments(entry["args"], known)), engines)


def _checked(
    name: str, fields: dict[str, Any], args: list[Argument], engines: list[str]
) -> Operator:
    if "formula" in fields:
        usual = {"engines": "pointwise", "computes": True, "example": _usual_example(args)}
        fields = {**usual, **fields}
    for key in ("doc", "engines", "example"):
        _require(fields.get(key), f"{key} is missing")
    outputs = fields["outputs"].replace(",", " ").split()
    fields["outputs"] = [Argument(output, types.OUTPUT, output) for output in outputs]
    fields["args"] = args
    fields["example"] = _examples(fields["example"], args)
    op = Operator(name, **fields)
    _check(op, engines)
    if op.formula:
        _check_formula(op)
    return op


def _check_formula(op: Operator) -> None:
    _require(len(op.formula) == len(op.outputs), "it needs a formula for each output")
    _among("promotion", op.promote, PROMOTIONS)
    _among("rule for numbers", op.numbers, NUMBER_RULES)
    for part in op.by_hand:
        _among("part", part, BY_HAND)
    for arg in op.args:
        _among("type in a formula", arg.type.kind, ("OPERAND", "MASK", "SCALAR", "BOOL", "CHOICE"))
        if not arg.type.choices:
            _require(
                (arg.default == "None") == (arg.name in op.absent),
                f"{arg.name} needs both a default of None and a value under absent, or neither",
            )
    _require(len(op.of_kind("CHOICE")) <= 1, "it has more than one choice")
    most = max(len(op.of_kind("OPERAND", "MASK")), len(op.of_kind("SCALAR", "BOOL")))
    _require(most <= MOST_OF_A_KIND, f"it has over {MOST_OF_A_KIND} operands or scalars")


def _check(op: Operator, engines: list[str]) -> None:
    _unique("argument", [arg.name for arg in op.formals])
    _require(len(op.outputs) <= MOST_OUTPUTS, f"it has over {MOST_OUTPUTS} outputs")
    _require(len(op.formals) <= MOST_ARGUMENTS, f"it has over {MOST_ARGUMENTS} arguments")
    _require(len(op.example) <= MOST_EXAMPLES, f"it has over {MOST_EXAMPLES} examples")
    _among("dtypes", op.dtypes, DTYPES)
    _require(
        op.dtypes == "all" or op.of_kind("TENSOR", "OPERAND", "UPDATED", "DTYPE"),
        "dtypes needs an argument of the type tensor, operand, updated or dtype",
    )
    for engine in op.engines.split():
        _among("engine", engine, engines)
    for form in op.python:
        if not re.fullmatch(r"__\w+__", form):
            _among("Python form", form, PYTHON_FORMS)
    for note in op.notes:
        _among("note", note, NOTES)
    _require(
        "by_hand" in op.python or all(arg.type.stub for arg in op.args),
        "its Python binding must be written by hand",
    )


def _family(path: Path, engines: list[str], earlier: list[Family]) -> Family:
    """It may use the choices of earlier families too."""
    try:
        entries = tomllib.loads(path.read_text("utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise TableError(f"{path}: {error}") from None
    about = entries.pop("family")
    choices = {
        name: types.choice(name, **given) for name, given in about.get("choices", {}).items()
    }
    known = types.TYPES | {n: c for family in earlier for n, c in family.choices.items()} | choices
    operators = []
    for name, own in entries.items():
        try:
            entry = about.get("defaults", {}) | own
            operators.append(_operator(name, entry, known, engines))
        except TableError as error:
            raise TableError(f"{path}: [{name}]: {error}") from None
    return Family(about["title"], choices, operators)


def read_table(root: Path) -> list[Family]:
    engines = sorted(path.parent.name for path in root.glob("src/engines/*/parameters.c"))
    families: list[Family] = []
    for path in sorted(root.glob("src/ops/*/operators.toml")):
        families.append(_family(path, engines, families))
    _unique("operator", [op.name for family in families for op in family.operators])
    return families
