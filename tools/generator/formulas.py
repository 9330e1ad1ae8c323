"""The functions that follow from the table's formulas, for the device and for the self-test."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable

from generator.table import Family, Operator

# Those of cl/math that have a shorter form for results of 16 bits.
_ROUGH = re.compile(r"\bmath_(?!fma|fabs|copysign|signbit|floor|ceil|trunc|rint)")
_CALL = re.compile(r"\b(\w+)\(")


def function_name(op: Operator, output: int = 0) -> str:
    return f"clgi_fn_{op.name}" + (f"_{output}" if len(op.outputs) > 1 else "")


def takes(op: Operator, floats: bool) -> bool:
    if floats:
        return not op.dtypes.startswith("integers")
    return op.dtypes != "floats" and op.promote != "float"


def is_approximate(op: Operator, operators: list[Operator]) -> bool:
    """Whether it reaches a function with a shorter form."""
    text = " ".join(op.formula)
    called = [other for other in operators if other.name in _CALL.findall(text)]
    return bool(_ROUGH.search(text)) or any(is_approximate(other, operators) for other in called)


def _with_prefixes(code: str, operators: list[Operator]) -> str:
    names = {op.name for op in operators}
    comment_or_call = re.compile(rf"/\*.*?\*/|{_CALL.pattern}", re.DOTALL)
    return comment_or_call.sub(lambda found: "clgi_fn_" * (found[1] in names) + found[0], code)


def _head(op: Operator, output: int) -> str:
    """OpenCL takes no float as the condition of `?:`, so a truth is an int."""
    parameters = [f"{'int' if arg.type.choices else 'T'} {arg.name}" for arg in op.args]
    result = "int" if op.promote == "bool" else "T"
    return f"{result} {function_name(op, output)}({', '.join(parameters)})"


def _body(op: Operator, code: str, operators: list[Operator]) -> str:
    unused = [f"(void){arg.name};" for arg in op.args if not re.search(rf"\b{arg.name}\b", code)]
    code = _with_prefixes(code.strip(), operators)
    return "\n".join(["{", *unused, code if ";" in code else f"return {code};", "}\n"])


def _by_kind(text_for: Callable[[bool], str]) -> str:
    return f"#if T_IS_FLOAT\n\n{text_for(True)}\n#else\n\n{text_for(False)}\n#endif\n"


def _in_order_of_use(operators: list[Operator], floats: bool) -> list[Operator]:
    ordered: dict[str, Operator] = {}
    known = {op.name: op for op in operators}

    def add(op: Operator) -> None:
        for name in _CALL.findall(" ".join(_codes(op, floats))):
            if name in known and name not in ordered:
                add(known[name])
        ordered[op.name] = op

    for op in operators:
        if takes(op, floats):
            add(op)
    return list(ordered.values())


def _codes(op: Operator, floats: bool) -> list[str]:
    return op.formula if floats or not op.integers else [op.integers]


def functions(families: list[Family]) -> str:
    operators = [op for family in families for op in family.operators if op.formula]
    choices = [
        f"{choice.prefix}{name.upper()} = {number}"
        for family in families
        for choice in family.choices.values()
        if any(arg.type is choice for op in operators for arg in op.args)
        for number, name in enumerate(choice.choices)
    ]

    def definitions(floats: bool) -> str:
        return "\n".join(
            f"INLINE {_head(op, i)} {_body(op, code, operators)}"
            for op in _in_order_of_use(operators, floats)
            for i, code in enumerate(_codes(op, floats))
        )

    return f"""/* Each pointwise operator as a function of T. This is both OpenCL C and C. */
#pragma once

#ifndef CLG_VERSION_MAJOR
enum {{{", ".join(choices)}}};
#endif

{_by_kind(definitions)}"""


def host_switches(operators: list[Operator]) -> str:
    """For the self-test, which has the arguments of a call as a list of values."""
    formulas = [op for op in operators if op.formula]

    def with_values(op: Operator, code: str) -> str:
        values = {
            arg.name: "(int)" * bool(arg.type.choices) + f"v[{i}]" for i, arg in enumerate(op.args)
        }
        code = _with_prefixes(code, formulas)
        return re.sub(r"\b\w+\b", lambda word: values.get(word[0], word[0]), code)

    def result(op: Operator) -> str:
        passed = ", ".join(arg.name for arg in op.args)
        calls = [f"{function_name(op, i)}({passed})" for i in range(len(op.outputs))]
        return "".join(f"output == {i} ? {c} : " for i, c in enumerate(calls[:-1])) + calls[-1]

    def switch(cases: dict[str, str]) -> str:
        labels: dict[str, str] = defaultdict(str)
        for name, code in cases.items():
            labels[code] += f"case CLGI_OP_{name.upper()}: "
        lines = [f"{label}return {code};" for code, label in labels.items()]
        return "\n".join(["switch (op) {", *lines, "default: return 0; }"])

    def switches(floats: bool) -> str:
        tried = [op for op in formulas if takes(op, floats) and not op.needs_own("trial")]
        results = {op.name: with_values(op, result(op)) for op in tried}
        scales = {op.name: with_values(op, op.scale) for op in tried if op.scale}
        text = "INLINE T result_of(int op, int output, const T *v) {\n"
        text += f"{'' if floats else '(void)output;'} {switch(results)} }}\n"
        return text + f"\nINLINE T scale_of(int op, const T *v) {{ {switch(scales)} }}\n" * floats

    return f"""/* The table's formulas on the host. `v` has a value for each argument. */
#pragma once

#include "ops/table/numbers.h"
#include "pointwise/functions.h"

{_by_kind(switches)}"""
