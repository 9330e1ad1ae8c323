"""The Cython, the stubs and the Python that follow from the table."""

from __future__ import annotations

import re
import textwrap

from generator import c, types
from generator.table import Argument, Family, Operator


def _with_form(operators: list[Operator], form: str) -> list[Operator]:
    return [op for op in operators if form in op.python]


def _bound(operators: list[Operator]) -> list[Operator]:
    return [op for op in operators if "by_hand" not in op.python]


def _default(arg: Argument) -> str:
    return (arg.default or "").replace("'", '"')


def _plain(arg: Argument) -> str:
    return arg.python_name + (f"={_default(arg)}" if arg.default else "")


def _annotated(arg: Argument) -> str:
    stub = arg.type.stub
    stub += " | None" if arg.default == "None" and not stub.endswith("None") else ""
    return f"{arg.python_name}: {stub}" + (f" = {_default(arg)}" if arg.default else "")


def _signature(args: list[Argument], spelled: list[str], more_keywords: list[str]) -> str:
    positional = sum(not arg.keyword_only for arg in args)
    keywords = spelled[positional:] + more_keywords
    return ", ".join(spelled[:positional] + (["*", *keywords] if keywords else []))


def _wrapped(line: str) -> str:
    """A line of Cython, broken within its parentheses."""
    return textwrap.fill(line, 100, subsequent_indent=" " * (line.index("(") + 1))


def _docstring(op: Operator) -> str:
    doc = op.doc.replace("NULL", "None")
    for arg in op.args:
        doc = re.sub(rf"\b{arg.name}(?=[`\[])", arg.python_name, doc)
    return textwrap.fill(f'"""{doc}"""', 100, initial_indent=" " * 4, subsequent_indent=" " * 4)


def _as_keyword(arg: Argument) -> str:
    return f"{arg.python_name}={arg.python_name}"


def _conversion(op: Operator, arg: Argument) -> list[str]:
    name, converted = arg.python_name, arg.type.converted.format(arg.python_name)
    if arg.name in op.absent or arg.is_optional_input:
        return [converted.replace("call.", "call.optional_")]
    instead = {"SCALAR": "0", "CHOICE": '"none"', "INTEGERS": "()"}.get(arg.type.kind)
    if arg.default == "None" and instead and arg.type is not types.REAL:
        return [f"{name} = {instead} if {name} is None else {name}", converted]
    return [converted] if converted else []


def _results(op: Operator) -> str:
    """The named tuple of an operator's outputs, such as ValuesIndices."""
    return "".join(out.name.title().replace("_", "") for out in op.outputs)


def _all_results(operators: list[Operator]) -> dict[str, list[str]]:
    several = [op for op in _bound(operators) if len(op.outputs) > 1]
    return {_results(op): [out.name for out in op.outputs] for op in several}


def _binding(op: Operator) -> str:
    name, first = op.python_name or op.name, op.formals[0].python_name
    several = len(op.outputs) > 1
    out = "out" if op.outputs else f'as_tensor("{name}", "{first}", {first})'
    signature = _signature(op.args, list(map(_plain, op.args)), ["out=None"] if op.outputs else [])
    start = f'Call("{name}")' if several else f'operator_call("{name}", {out})'
    lines = [f"cdef Call call = {start}"]
    lines += [line for arg in op.args for line in _conversion(op, arg)]
    passed = [arg.type.passed.format(arg.python_name) for arg in op.formals]
    if several:
        lines.append(f"cdef Outputs outputs = Outputs(call, out, {len(op.outputs)}, may_skip=True)")
        passed[: len(op.outputs)] = [f"outputs.at({i})" for i in range(len(op.outputs))]
    is_index = op.index_errors or any(arg.type.is_index for arg in op.args)
    lines += [
        f"call.begin(takes_index={is_index})",
        "with nogil:",
        f"    status = clg_{op.name}(call.ctx, {', '.join(passed)})",
        f"return {_results(op)}(*outputs.end(status))" if several else "return call.end(status)",
    ]
    body = [_wrapped(f"    {line}") if "(" in line else f"    {line}" for line in lines]
    return "\n".join([_wrapped(f"def {op.name}({signature}):"), _docstring(op), *body])


def bindings(families: list[Family]) -> str:
    operators = [op for family in families for op in family.operators]
    lines = ['cdef extern from "clgems/clgems.h" nogil:']
    lines += [f"    ctypedef int clg_{name}" for family in families for name in family.choices]
    for op in operators:
        kinds = [re.sub(r" ?\w+$", "", p).replace("bool", "c_bool") for p in c.parameters(op)]
        lines.append(_wrapped(f"    clg_status clg_{op.name}(Ctx, {', '.join(kinds)})"))
    tuples = "\n".join(
        _wrapped(f'{name} = collections.namedtuple("{name}", {fields}, module=__name__)')
        for name, fields in _all_results(operators).items()
    )
    return "\n\n\n".join(["\n".join(lines), tuples, *map(_binding, _bound(operators))]) + "\n"


def _stub(op: Operator) -> str:
    """The result has the class of the first tensor."""
    items = list(map(_annotated, op.args))
    for i, arg in enumerate(op.args):
        if arg.type.kind in ("TENSOR", "OPERAND"):
            items[i] = items[i].replace("TensorBase", "_T").replace("_Operand", "_T | float")
            break
    result = out = "_T"
    if len(op.outputs) > 1:
        result, out = f"{_results(op)}[_T]", "Sequence[_T | Literal[False] | None]"
    signature = _signature(op.args, items, [f"out: {out} | None = None"] if op.outputs else [])
    return f"def {op.name}({signature}) -> {result}: ..."


def stubs(operators: list[Operator]) -> str:
    tuples = [
        f"class {name}(NamedTuple, Generic[_T]):" + "".join(f"\n    {f}: _T" for f in fields)
        for name, fields in _all_results(operators).items()
    ]
    return "\n".join([*tuples, *map(_stub, _bound(operators))]) + "\n"


def _naturally(name: str) -> list[str]:
    """As ruff sorts: log2 before log10."""
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def exports(operators: list[Operator]) -> str:
    functions = _with_form(operators, "function")
    names = sorted((op.name for op in functions), key=_naturally)
    aliases = {alias: op.name for op in functions for alias in op.aliases}
    return "\n".join(
        [
            f"from clgems._core import {', '.join(names)}\n",
            *(f"{alias} = {name}" for alias, name in sorted(aliases.items())),
            f"\n__all__ = {sorted([*names, *aliases], key=_naturally)}\n",
        ]
    )


def _in_place(op: Operator) -> str:
    rest = op.args[1:]
    signature = _signature(rest, list(map(_annotated, rest)), [])
    passed = [_as_keyword(arg) if arg.keyword_only else arg.python_name for arg in rest]
    return f'''    def {op.name}_(self: _T, {signature}) -> _T:
        """`{op.name}`, in place."""
        return _core.{op.name}({", ".join(["self", *passed, "out=self"])})
'''


def _special(op: Operator, method: str) -> str:
    """Python's operator, also from the right and in place. Comparisons mirror each other."""
    if not op.of_kind("OPERAND"):
        return f"""    def {method}(self: _T, other: _T) -> _T:
        if not isinstance(other, TensorBase):
            return NotImplemented
        return _core.{op.name}(self, other)
"""
    if len(op.of_kind("OPERAND")) == 1:
        return f"    {method} = _core.{op.name}\n"
    equality = method in ("__eq__", "__ne__")
    note = "  # type: ignore[override]" if equality else ""
    refusal = "_core.refuse_equality(other); " if equality else ""

    def offered(name: str, passed: str) -> str:
        return f"""    def {name}(self: _T, other: _T | float) -> _T:{note}
        if not _core.is_operand(other):
            {refusal}return NotImplemented
        return _core.{op.name}({passed})
"""

    if op.promote == "bool":
        return offered(method, "self, other")
    # This one never gives way: Python would bind the name to NumPy's result, and update nothing.
    in_place = f"""    def __i{method[2:]}(self: _T, other: _T | float) -> _T:
        return _core.{op.name}(self, other, out=self)
"""
    reflected = offered(f"__r{method[2:]}", "other, self")
    return "\n".join([offered(method, "self, other"), reflected, in_place])


def _aliases(op: Operator) -> str:
    endings = [end for form, end in (("method", ""), ("in_place", "_")) if form in op.python]
    return "".join(
        f"    {alias}{end} = {op.name}{end}\n" for alias in op.aliases for end in endings
    )


def methods(operators: list[Operator]) -> str:
    start = '''"""The tensor's methods that are operators, in place or not."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, _Bool, _DTypeLike, _Int, _Operand, _Scalar


class OperatorMethods(TensorBase):
    __slots__ = ()
'''
    plain = "".join(f"    {op.name} = _core.{op.name}\n" for op in _with_form(operators, "method"))
    in_place = map(_in_place, _with_form(operators, "in_place"))
    special = [_special(op, form) for op in operators for form in op.python if form[0] == "_"]
    return "\n".join([start, plain, *in_place, *special, "".join(map(_aliases, operators))])
