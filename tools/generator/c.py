"""The C that follows from the table. clang-format lays it out."""

from __future__ import annotations

import textwrap

from generator import formulas
from generator.table import MOST_ARGUMENTS, MOST_EXAMPLES, Argument, Family, Operator

# What stands in for an absent argument, on the host and on the device.
ABSENT = {
    "inf": ("INFINITY", "clgi_highest()"),
    "-inf": ("-INFINITY", "clgi_lowest()"),
    "largest": ("DBL_MAX", "clgi_largest()"),
    "-largest": ("-DBL_MAX", "-clgi_largest()"),
}


def parameters(op: Operator) -> list[str]:
    return [c.format(arg.name) for arg in op.formals for c in arg.type.c]


def _prototype(op: Operator) -> str:
    return f"clg_status clg_{op.name}({', '.join(['clg_context *ctx', *parameters(op)])})"


def _comment(text: str) -> str:
    return textwrap.fill(f"/* {text}\N{NO-BREAK SPACE}*/", 100, subsequent_indent=" * ").replace(
        "\N{NO-BREAK SPACE}", " "
    )


def public_header(families: list[Family]) -> str:
    parts = []
    for family in families:
        parts.append(f"\n/* ---- {family.title} ---- */\n")
        for name, choice in family.choices.items():
            names = [f"{choice.prefix}{n.upper()} = {i}" for i, n in enumerate(choice.choices)]
            parts.append(f"typedef enum clg_{name} {{{', '.join(names)}}} clg_{name};\n")
        for op in family.operators:
            parts.append(f"{_comment(f'{op.doc} {op.c_doc}'.strip())}\nCLG_API {_prototype(op)};\n")
    return "\n".join(parts) + "\n"


def implementations(operators: list[Operator]) -> str:
    """What each family's files define. Their inputs are the call's own copies, so not const."""
    lines = [
        "/* The function that each operator's family defines for it. Its inputs are the call's own",
        " * copies, which have passed the checks that their types ask, or NULL if absent. */",
        "#ifndef CLGI_OPS_IMPLEMENTATIONS_H\n#define CLGI_OPS_IMPLEMENTATIONS_H\n",
        '#include "ops/common/outputs.h"\n#include "ops/table/numbers.h"',
        '#include "tensor/scalar.h"\n',
    ]
    for op in filter(lambda op: op.needs_own("function"), operators):
        own = [
            f"clg_tensor *{arg.name}" if arg.type.is_input else c.format(arg.name)
            for arg in op.formals
            for c in arg.type.c
        ]
        lines.append(f"clg_status clgi_op_{op.name}(clgi_call *call, {', '.join(own)});")
    return "\n".join([*lines, "\n#endif\n"])


def numbers(operators: list[Operator]) -> str:
    return f"""/* Each operator's place in clgi_operators. */
#ifndef CLGI_OPS_TABLE_NUMBERS_H
#define CLGI_OPS_TABLE_NUMBERS_H

enum {{{", ".join(f"CLGI_OP_{op.name.upper()}" for op in operators)}}};

#endif
"""


def _formula_entry_point(op: Operator) -> str:
    scalars = [
        f"clg_int({arg.name})" if arg.type.kind == "BOOL" else arg.name
        for arg in op.of_kind("SCALAR", "BOOL")
    ]
    lists = {
        "outputs": [arg.name for arg in op.outputs],
        "inputs": [arg.name for arg in op.args if arg.type.is_input],
        "scalars": scalars,
    }
    fields = [f".{field} = {{{', '.join(names)}}}" for field, names in lists.items() if names]
    fields += [f".choice = (int){arg.name}" for arg in op.of_kind("CHOICE")]
    return f"""{_prototype(op)} {{
const clgi_formula_call given = {{{", ".join(fields)}}};
return clgi_call_formula(ctx, CLGI_OP_{op.name.upper()}, &given);
}}
"""


def _entry_point(op: Operator) -> str:
    if not op.needs_own("function"):
        return _formula_entry_point(op)
    inputs = [arg.name for arg in op.args if arg.type.is_input]
    names = [parameter.replace("*", " ").split()[-1] for parameter in parameters(op)]
    own = {name: f"&call.inputs[{i}]" for i, name in enumerate(inputs)}
    for arg in op.args:
        if arg.is_optional_input and not op.formula:
            own[arg.name] = f"{arg.name} ? {own[arg.name]} : NULL"
    passed = [own.get(name, name) for name in names]
    given = f"(const clg_tensor *[]){{{', '.join(inputs)}}}" if inputs else "NULL"
    row = f"&clgi_operators[CLGI_OP_{op.name.upper()}]"
    return f"""{_prototype(op)} {{
clgi_call call;
clg_status status = clgi_begin_operator(&call, ctx, {row}, {given});
if (status == CLG_OK) status = clgi_op_{op.name}(&call, {", ".join(passed)});
return clgi_call_end(&call, status);
}}
"""


def entry_points(operators: list[Operator]) -> str:
    start = '#include "ops/common/formula.h"\n#include "ops/implementations.h"\n'
    return "\n".join([start, *map(_entry_point, operators)])


def _invoke(op: Operator) -> str:
    unpacked = [arg.type.unpacked.format(f"a[{i}]") for i, arg in enumerate(op.formals)]
    return f"""static clg_status invoke_{op.name}(clg_context *ctx, const clgi_argument *a) {{
return clg_{op.name}(ctx, {", ".join(unpacked)});
}}
"""


def _formal(op: Operator, arg: Argument) -> str:
    fields = [f'"{arg.name}"', f"CLGI_TYPE_{arg.type.kind}"]
    if not op.formula:
        fields += [".optional = true"] if arg.is_optional_input else []
        return f"{{{', '.join(fields)}}}"
    default = {"False": "0", "True": "1"}.get(arg.default or "", arg.default)
    if arg.type.choices:
        fields.append(f".choices = {len(arg.type.choices)}")
        default = default and str(arg.type.choices.index(default.strip("'").lower()))
    if arg.name in op.absent:
        value, default = ABSENT.get(op.absent[arg.name], [op.absent[arg.name]] * 2)
        fields.append(f".optional = true, .absent = {value}")
    if default:
        fields.append(f'.usual = "{default}"')
    return f"{{{', '.join(fields)}}}"


def _formula(op: Operator, operators: list[Operator]) -> str:
    inputs, scalars = op.of_kind("OPERAND", "MASK"), op.of_kind("SCALAR", "BOOL")
    passed = ", ".join("choice" if arg.type.choices else arg.name for arg in op.args)
    statements = [
        f"{out.name} = {formulas.function_name(op, i)}({passed});"
        for i, out in enumerate(op.outputs)
    ]
    approximate = formulas.is_approximate(op, operators)
    fields = {
        "names": f'"{" ".join(arg.name for arg in op.outputs + inputs + scalars)}"',
        "body": f'"{" ".join(statements)}"',
        "outputs": len(op.outputs),
        "inputs": len(inputs),
        "scalars": len(scalars),
        "chooses": bool(op.of_kind("CHOICE")) and "true",
        "effort": 2 if op.costly else int(approximate),
        "approximate": approximate and "true",
    }
    return ", ".join(f".{name} = {value}" for name, value in fields.items() if value)


def _row(op: Operator, operators: list[Operator]) -> str:
    fields = {
        "name": f'"{op.name}"',
        "engines": f'"{op.engines}"',
        "dtypes": op.dtypes != "all" and f"CLGI_{op.dtypes.upper()}",
        "computes": op.computes and "true",
        "formals": f"{{{', '.join(_formal(op, arg) for arg in op.formals)}}}",
        "examples": "{" + ", ".join(f'"{example}"' for example in op.example) + "}",
        "invoke": f"invoke_{op.name}",
        "formula": op.formula and f"&(const clgi_formula){{{_formula(op, operators)}}}",
        "promote": op.promote != "common" and f"CLGI_TO_{op.promote.upper()}",
        "numbers": op.numbers != "cast" and f"CLGI_{op.numbers.upper()}_NUMBERS",
        "ulp": op.ulp,
    }
    return f"{{{', '.join(f'.{name} = {value}' for name, value in fields.items() if value)}}},"


def rows(operators: list[Operator]) -> str:
    return "\n".join(
        [
            '#include "engines/pointwise/pointwise.h"\n#include "ops/table/table.h"\n',
            "#include <float.h>\n#include <math.h>\n",
            f"_Static_assert(CLGI_MAX_ARGUMENTS > {MOST_ARGUMENTS} && "
            f'CLGI_MAX_EXAMPLES > {MOST_EXAMPLES}, "the generator allows more");\n',
            *map(_invoke, operators),
            "const clgi_operator clgi_operators[] = {",
            *(_row(op, operators) for op in operators),
            "};\n",
            "const int clgi_operator_count = sizeof clgi_operators / sizeof *clgi_operators;\n",
        ]
    )


def references(operators: list[Operator]) -> str:
    trials = [f"try_{op.name if op.needs_own('trial') else 'formula'}" for op in operators]
    return "\n".join(
        [
            "/* Each operator's random trial against host loops. The try_*.c files define them. */",
            "#ifndef CLGI_HARNESS_REFERENCES_H\n#define CLGI_HARNESS_REFERENCES_H\n",
            '#include "harness/trial.h"\n',
            *(f"void {trial}(trial *t);" for trial in dict.fromkeys(trials)),
            "\n/* In the order of clgi_operators. */",
            f"#define REFERENCES {', '.join(trials)}",
            "\n#endif\n",
        ]
    )
