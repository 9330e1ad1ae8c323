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
} clgi_type;

/* Whether an argument of this type is one tensor that is read. */
static inline bool clgi_is_input(clgi_type type) {
    return type == CLGI_TYPE_TENSOR || type == CLGI_TYPE_INDEX || type == CLGI_TYPE_ELEMENT_INDEX ||
           type == CLGI_TYPE_MASK;
}

typedef struct {
    const char *name;
    clgi_type type;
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
} clgi_argument;

typedef enum { CLGI_ALL_DTYPES, CLGI_NUMBERS, CLGI_FLOATS } clgi_dtypes;

typedef struct {
    const char *name;
    const char *engines; /* that carry it, the main one first, with spaces between */
    clgi_dtypes dtypes;
    bool computes; /* it does more than move bits, so float64 needs the device's help */
    clgi_formal formals[CLGI_MAX_ARGUMENTS]; /* all but the context; they end at a NULL name */
    const char *examples[CLGI_MAX_EXAMPLES]; /* see example.h; they end at NULL */
    clg_status (*invoke)(clg_context *ctx, const clgi_argument *a);
} clgi_operator;

extern const clgi_operator clgi_operators[];
extern const int clgi_operator_count;

/* NULL if no operator has that name. */
const clgi_operator *clgi_find_operator(const char *name);

bool clgi_is_among(clg_dtype dtype, clgi_dtypes dtypes);

#endif
