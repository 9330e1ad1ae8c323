/* The operator table at run time. Its rows are generated from each family's operators.toml, and it
 * calls the public functions alone, so the command and the tests can loop over it too. */
#ifndef CLGI_OPS_TABLE_TABLE_H
#define CLGI_OPS_TABLE_TABLE_H

#include <clgems/clgems.h>

/* Each counts the empty entry that ends its list. */
enum { CLGI_MAX_ARGUMENTS = 13, CLGI_MAX_EXAMPLES = 17 };

/* tools/generator/types.py says what each is in C and in Python. */
typedef enum {
    CLGI_TYPE_OUTPUT,
    CLGI_TYPE_UPDATED,
    CLGI_TYPE_TENSOR,
    CLGI_TYPE_OPERAND,
    CLGI_TYPE_INDEX,
    CLGI_TYPE_ELEMENT_INDEX,
    CLGI_TYPE_MASK,
    CLGI_TYPE_TENSORS,
    CLGI_TYPE_INDICES,
    CLGI_TYPE_SHAPE,
    CLGI_TYPE_INTEGERS,
    CLGI_TYPE_MORE_INTEGERS,
    CLGI_TYPE_DIM,
    CLGI_TYPE_INTEGER,
    CLGI_TYPE_SCALAR,
    CLGI_TYPE_BOOL,
    CLGI_TYPE_DTYPE,
    CLGI_TYPE_CHOICE,
    CLGI_TYPE_GENERATOR,
} clgi_type;

/* Whether an argument of this type is one tensor that is read. */
static inline bool clgi_is_input(clgi_type type) {
    return type == CLGI_TYPE_TENSOR || type == CLGI_TYPE_OPERAND || type == CLGI_TYPE_INDEX ||
           type == CLGI_TYPE_ELEMENT_INDEX || type == CLGI_TYPE_MASK;
}

typedef struct {
    const char *name;
    clgi_type type;
    bool optional;
    /* The rest is set only for a formula. */
    int choices;
    double absent;     /* stands in for an optional one, as far as the dtype reaches */
    const char *usual; /* its default, as OpenCL C; NULL if it has none */
} clgi_formal;

/* One argument of a call. Its type says which fields count. */
typedef struct {
    clg_tensor *out;
    const clg_tensor *tensor; /* or `count` of them */
    const clg_tensor *const *indices;
    const int64_t *integers;
    int count;
    int64_t integer; /* also a bool, a dtype or a choice */
    clg_scalar scalar;
    clg_generator *generator;
} clgi_argument;

typedef enum {
    CLGI_ALL_DTYPES,
    CLGI_NUMBERS,
    CLGI_FLOATS,
    CLGI_INTEGERS_AND_BOOL,
    CLGI_INTEGERS
} clgi_dtypes;

/* How a formula's result follows from its operands' common dtype. */
typedef enum {
    CLGI_TO_COMMON,
    CLGI_TO_FLOAT,    /* integers and bool are first cast to float32 */
    CLGI_TO_QUOTIENT, /* likewise, if the formula's choice is its first */
    CLGI_TO_BOOL
} clgi_promote;

/* What becomes of an operand that the common dtype cannot hold. */
typedef enum {
    CLGI_CAST_NUMBERS,    /* it is rounded or wrapped to that */
    CLGI_ROUNDED_NUMBERS, /* and so is a scalar, which otherwise has the width of T */
    CLGI_WIDE_NUMBERS,    /* beside 16-bit floats, a number or a 0-d tensor stays float32 */
    CLGI_CHECKED_NUMBERS, /* the same, but beside integers a number or scalar must fit */
    CLGI_KEPT_NUMBERS     /* nothing is narrower than T, and no number wraps */
} clgi_number_rule;

typedef struct {
    const char *name;
    const char *engines; /* that carry it, the main one first, with spaces between */
    clgi_dtypes dtypes;
    bool computes; /* it does more than move bits, so float64 needs the device's help */
    clgi_formal formals[CLGI_MAX_ARGUMENTS]; /* all but the context; they end at a NULL name */
    const char *examples[CLGI_MAX_EXAMPLES]; /* see example.h; they end at NULL */
    clg_status (*invoke)(clg_context *ctx, const clgi_argument *a);

    const struct clgi_formula *formula; /* NULL unless it is pointwise, and then the rest counts */
    clgi_promote promote;
    clgi_number_rule numbers;
    int ulp;
} clgi_operator;

extern const clgi_operator clgi_operators[];
extern const int clgi_operator_count;

/* NULL if no operator has that name. */
const clgi_operator *clgi_find_operator(const char *name);

bool clgi_is_among(clg_dtype dtype, clgi_dtypes dtypes);

/* float32, or int32 if that is not among them. */
static inline clg_dtype clgi_usual_dtype(clgi_dtypes dtypes) {
    return clgi_is_among(CLG_FLOAT32, dtypes) ? CLG_FLOAT32 : CLG_INT32;
}

#endif
