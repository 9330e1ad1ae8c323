"""The types that an operator's arguments may have, and what each is in C and in Python."""

from __future__ import annotations

import dataclasses


@dataclasses.dataclass(frozen=True)
class Type:
    """In each text, `{}` stands for the argument's name, or in `unpacked` for its clgi_argument."""

    kind: str  # its clgi_type, less CLGI_TYPE_
    c: tuple[str, ...]  # its parameters in a C function
    unpacked: str  # the same, from the run-time table
    stub: str = ""  # its Python annotation; empty if only a binding written by hand can take it
    converted: str = ""  # the Cython that makes `{}_` of it, in a function that has `call`
    passed: str = "{}_"  # and what then goes to the C function
    is_input: bool = False  # one tensor, which the entry point checks
    is_index: bool = False  # its values may turn out to be an index error
    choices: tuple[str, ...] = ()
    prefix: str = ""  # of the choices' enumerators


def _input(kind: str, *, is_index: bool = False) -> Type:
    converted = 'cdef In {0}_ = call.tensor("{0}", {0})'
    return Type(
        kind,
        ("const clg_tensor *{}",),
        "{}.tensor",
        "TensorBase",
        converted,
        is_input=True,
        is_index=is_index,
    )


def _integer(kind: str, stub: str = "_Int", how: str = 'whole("{0}", {0})') -> Type:
    return Type(kind, ("int64_t {}",), "{}.integer", stub, "cdef int64_t {0}_ = call." + how)


def _integers(kind: str, count: str) -> Type:
    return Type(
        kind,
        (f"int {count}", "const int64_t *{}"),
        "{0}.count, {0}.integers",
        "_Sizes",
        'cdef Integers {0}_ = call.integers("{0}", {0})',
        "{0}_.count, {0}_.values",
    )


def choice(name: str, prefix: str, names: list[str]) -> Type:
    """An enum in C, and one of its names in Python."""
    return Type(
        "CHOICE",
        (f"clg_{name} {{}}",),
        f"(clg_{name}){{}}.integer",
        f"Literal[{', '.join(map(repr, names))}]",
        f'cdef int {{0}}_ = choice(call.name, "{{0}}", {{0}}, {tuple(names)})',
        f"<clg_{name}>{{}}_",
        choices=tuple(names),
        prefix=prefix,
    )


OUTPUT = Type("OUTPUT", ("clg_tensor *{}",), "{}.out", passed="call.out")
UPDATED = Type("UPDATED", ("const clg_tensor *{}",), "{}.out", "_T", passed="call.out")
# A scalar whose default C gets as the integer 0. So Python makes a float of any that is given.
REAL = Type(
    "SCALAR",
    ("clg_scalar {}",),
    "{}.scalar",
    "_Scalar",
    'cdef clg_scalar {0}_ = call.real_or_default("{0}", {0})',
)

TYPES = {
    "updated": UPDATED,  # a tensor that is only changed, never allocated
    "tensor": _input("TENSOR"),
    "operand": Type(  # a tensor or a number
        "OPERAND",
        ("const clg_tensor *{}",),
        "{}.tensor",
        "_Operand",
        'cdef In {0}_ = call.operand("{0}", {0})',
        is_input=True,
    ),
    "index": _input("INDEX", is_index=True),
    "element_index": _input("ELEMENT_INDEX", is_index=True),  # if empty, of any dtype
    "mask": _input("MASK"),
    "tensors": Type(
        "TENSORS",
        ("int count", "const clg_tensor *{}"),
        "{0}.count, {0}.tensor",
        "Sequence[_T]",
        'cdef Tensors {0}_ = Tensors(call, "{0}", {0})',
        "{0}_.count, {0}_.values",
    ),
    "indices": Type(
        "INDICES",
        ("int count", "const clg_tensor *const *{}"),
        "{0}.count, {0}.indices",
        "Sequence[TensorBase | None]",
        'cdef Indices {0}_ = Indices(call, "{0}", {0})',
        "{0}_.count, {0}_.values",
        is_index=True,
    ),
    "shape": _integers("SHAPE", "rank"),
    "integers": _integers("INTEGERS", "count"),
    # As many as the list before has.
    "more_integers": Type("MORE_INTEGERS", ("const int64_t *{}",), "{}.integers"),
    "dim": _integer("DIM"),
    "integer": _integer("INTEGER"),
    "start": _integer("INTEGER", "_Int | None", 'bound("{0}", {0}, 0)'),
    "end": _integer("INTEGER", "_Int | None", 'bound("{0}", {0}, INT64_MAX)'),
    "scalar": Type(
        "SCALAR",
        ("clg_scalar {}",),
        "{}.scalar",
        "_Scalar",
        'cdef clg_scalar {0}_ = call.scalar("{0}", {0})',
    ),
    "real": REAL,
    "bool": Type("BOOL", ("bool {}",), "{}.integer != 0", "_Bool", "cdef bint {0}_ = {0}"),
    "dtype": Type(
        "DTYPE",
        ("clg_dtype {}",),
        "(clg_dtype){}.integer",
        "_DTypeLike",
        "cdef clg_dtype {0}_ = code_of(call.name, {0})",
    ),
    "generator": Type(
        "GENERATOR",
        ("clg_generator *{}",),
        "{}.generator",
        "GeneratorState",
        "cdef GeneratorState {0}_ = <GeneratorState?>{0}",
        "&{}_.state",
    ),
}
