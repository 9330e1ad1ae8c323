"""The C that follows from the table. clang-format lays it out."""

from __future__ import annotations

import textwrap

from generator.table import MOST_ARGUMENTS, MOST_EXAMPLES, Family, Operator

DTYPES = {"all": "CLGI_ALL_DTYPES", "numbers": "CLGI_NUMBERS", "floats": "CLGI_FLOATS"}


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
        " * copies, which have passed the checks that their types ask. */",
        "#ifndef CLGI_OPS_IMPLEMENTATIONS_H\n#define CLGI_OPS_IMPLEMENTATIONS_H\n",
        '#include "ops/common/outputs.h"\n#include "tensor/scalar.h"\n',
    ]
    for op in operators:
        own = [
            f"clg_tensor *{arg.name}" if arg.type.is_input else c.format(arg.name)
            for arg in op.formals
            for c in arg.type.c
        ]
        lines.append(f"clg_status clgi_op_{op.name}(clgi_call *call, {', '.join(own)});")
    return "\n".join([*lines, "\n#endif\n"])


def _entry_point(op: Operator) -> str:
    inputs = [arg.name for arg in op.args if arg.type.is_input]
    names = [parameter.replace("*", " ").split()[-1] for parameter in parameters(op)]
    passed = [f"&call.inputs[{inputs.index(name)}]" if name in inputs else name for name in names]
    given = f"(const clg_tensor *[]){{{', '.join(inputs)}}}" if inputs else "NULL"
    return f"""{_prototype(op)} {{
clgi_call call;
clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_{op.name.upper()}], {given});
if (status == CLG_OK) status = clgi_op_{op.name}(&call, {", ".join(passed)});
return clgi_call_end(&call, status);
}}
"""


def entry_points(operators: list[Operator]) -> str:
    numbers = ", ".join(f"OP_{op.name.upper()}" for op in operators)
    start = f'#include "ops/implementations.h"\n\nenum {{{numbers}}};\n'
    return "\n".join([start, *map(_entry_point, operators)])


def _invoke(op: Operator) -> str:
    unpacked = [arg.type.unpacked.format(f"a[{i}]") for i, arg in enumerate(op.formals)]
    return f"""static clg_status invoke_{op.name}(clg_context *ctx, const clgi_argument *a) {{
return clg_{op.name}(ctx, {", ".join(unpacked)});
}}
"""


def _row(op: Operator) -> str:
    formals = [f'{{"{arg.name}", CLGI_TYPE_{arg.type.kind}}}' for arg in op.formals]
    examples = [f'"{example}"' for example in op.example]
    return (
        f'{{.name = "{op.name}", .engines = "{op.engines}", '
        + (f".dtypes = {DTYPES[op.dtypes]}, " if op.dtypes != "all" else "")
        + (".computes = true, " if op.computes else "")
        + f".formals = {{{', '.join(formals)}}}, .examples = {{{', '.join(examples)}}}, "
        + f".invoke = invoke_{op.name}}},"
    )


def rows(operators: list[Operator]) -> str:
    return "\n".join(
        [
            '#include "ops/table/table.h"\n',
            f"_Static_assert(CLGI_MAX_ARGUMENTS > {MOST_ARGUMENTS} && "
            f'CLGI_MAX_EXAMPLES > {MOST_EXAMPLES}, "the generator allows more");\n',
            *map(_invoke, operators),
            "const clgi_operator clgi_operators[] = {",
            *map(_row, operators),
            "};\n",
            "const int clgi_operator_count = sizeof clgi_operators / sizeof *clgi_operators;\n",
        ]
    )


def references(operators: list[Operator]) -> str:
    return "\n".join(
        [
            "/* Each operator's random trial against host loops. The try_*.c files define them. */",
            "#ifndef CLGI_HARNESS_REFERENCES_H\n#define CLGI_HARNESS_REFERENCES_H\n",
            '#include "harness/trial.h"\n',
            *(f"void try_{op.name}(trial *t);" for op in operators),
            "\n/* In the order of clgi_operators. */",
            f"#define REFERENCES {', '.join(f'try_{op.name}' for op in operators)}",
            "\n#endif\n",
        ]
    )
