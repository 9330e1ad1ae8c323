"""The PyTorch device's registrations. docs/architecture.md explains an entry's `aten`."""

from __future__ import annotations

import dataclasses
import itertools
import re

from generator.table import Argument, Operator, TableError

_OVERLOAD = re.compile(r"(\w+\.\w+)(?:\((.*)\)| -> (\w+))?")
_PROMOTIONS = {"common": "common", "float": "to_float", "quotient": "quotient", "bool": "to_bool"}
# The arguments that dispatch/shortcut.h can pass on.
_SHORT = "OPERAND( OPERAND( SCALAR)?)?"
# The method of Call that reads an argument of each kind, and what stands for an absent one.
_READERS = {
    **dict.fromkeys(["TENSOR", "INDEX", "ELEMENT_INDEX", "MASK"], ("tensor", "nullptr")),
    **dict.fromkeys(["SHAPE", "INTEGERS"], ("integers", "0, nullptr")),
    **dict.fromkeys(["DIM", "INTEGER"], ("integer", "0")),
    "OPERAND": ("operand", "nullptr"),
    "TENSORS": ("tensors", ""),
    "INDICES": ("indices", ""),
    "SCALAR": ("scalar", "{}"),
    "BOOL": ("flag", "false"),
    "DTYPE": ("dtype", "CLG_NONE"),
    "GENERATOR": ("generator", ""),
}


@dataclasses.dataclass(frozen=True)
class Overload:
    name: str  # such as "add.Tensor"
    sources: list[str]  # of each of the entry's arguments
    adapter: str

    @property
    def meta(self) -> str:
        return "structured_" + self.name.removesuffix(".default").replace(".", "_")


def overloads(op: Operator) -> list[Overload]:
    return [_overload(op, text) for text in op.aten]


def _overload(op: Operator, text: str) -> Overload:
    if not (parts := _OVERLOAD.fullmatch(text)):
        raise TableError(f"[{op.name}]: {text!r} is not 'name.overload', '...(a, b)' or '... -> c'")
    name, listed, adapter = parts.groups()
    sources = listed.split(", ") if listed else [f"#{i}" for i in range(len(op.args))]
    if len(sources) != len(op.args):
        raise TableError(f"[{op.name}]: {text!r} needs {len(op.args)} arguments")
    return Overload(name, sources, adapter or "")


def _key(source: str) -> str:
    return source[1:] if source.startswith("#") else f'"{source}"'


def _literal(arg: Argument, text: str) -> str:
    if arg.type.choices:
        return arg.type.prefix + text.upper()
    return f"clg_int({text})" if arg.type.kind == "SCALAR" else text


def _argument(arg: Argument, source: str) -> tuple[str, str]:
    """A declaration that it needs first, if any, and what goes to the C function."""
    kind = arg.type.kind
    if kind == "UPDATED":
        return "", "call.out(0)"
    if source.startswith("="):
        return "", _literal(arg, source[1:])
    if kind == "CHOICE":
        names = ", ".join(f'"{name}"' for name in arg.type.choices)
        return "", f"{arg.type.c[0].split()[0]}(call.choice({_key(source)}, {{{names}}}))"
    reader, absent = _READERS[kind]
    if source == "-":
        return "", absent
    source, _, default = source.partition(" or ")
    read = f"call.{reader}({_key(source)}{', ' + _literal(arg, default) if default else ''})"
    if len(arg.type.c) == 1:
        return "", read
    return f"const auto {arg.name} = {read};", f"{arg.name}.count(), {arg.name}.data()"


def _function(op: Operator, overload: Overload) -> str:
    if overload.adapter:
        return f"adapters::{overload.adapter}"
    pairs = list(zip(op.args, overload.sources, strict=True))
    first, passed = zip(*itertools.starmap(_argument, pairs), strict=True)
    # A formula's other operands may be integers that promote.
    floats = [
        source
        for arg, source in pairs
        if arg.type.kind in ("TENSOR", "UPDATED") or arg.name == "grad"
    ]
    check = f"call.require_floats({_key(floats[0])});" if op.dtypes == "floats" and floats else ""
    arguments = ["call.ctx()", *(f"call.out({k})" for k in range(len(op.outputs))), *passed]
    run = f"call.check(clg_{op.name}({', '.join(arguments)}));"
    return f"[](Call &call) {{ {check}{''.join(first)}{run} }}"


def _registration(op: Operator, overload: Overload) -> str:
    fields = [_function(op, overload), f"meta_of<{overload.meta}>"]
    if op.formula and not overload.adapter:
        operands = [str(i) for i, arg in enumerate(op.args) if arg.type.kind == "OPERAND"]
        fields.append(f"Formula{{Promotion::{_PROMOTIONS[op.promote]}, {{{', '.join(operands)}}}}}")
        kinds = " ".join(arg.type.kind for arg in op.args if arg.name != "rounding_mode")
        if len(op.outputs) == 1 and re.fullmatch(_SHORT, kinds):
            fields.append(f"shortcut(clg_{op.name})")
    return f'add(library, "{overload.name}", {{{", ".join(fields)}}});'


def registrations(operators: list[Operator]) -> str:
    every = [(op, overload) for op in operators for overload in overloads(op)]
    formulas = [f'"{op.name}"' for op in operators if len(op.formula) == 1]
    lines = [
        '#include "dispatch/meta.h"\n#include "operators/lists.h"\n#include "table/adapters.h"\n',
        "namespace at::meta {",
        *(f"struct {overload.meta};" for _, overload in every),
        "} // namespace at::meta\n\nnamespace clgems {\n\nusing namespace at::meta;\n",
        "TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {",
        *itertools.starmap(_registration, every),
        f"for (const char *name : {{{', '.join(formulas)}}}) add_foreach(library, name);",
        "}\n\n} // namespace clgems\n",
    ]
    return "\n".join(lines)


def adapters(operators: list[Operator]) -> str:
    names = {overload.adapter for op in operators for overload in overloads(op)} - {""}
    lines = [
        "// The kernels that are written by hand, in the folder `operators`.",
        '#pragma once\n\n#include "dispatch/call.h"\n\nnamespace clgems::adapters {\n',
        *(f"void {name}(Call &call);" for name in sorted(names)),
        "\n} // namespace clgems::adapters\n",
    ]
    return "\n".join(lines)
