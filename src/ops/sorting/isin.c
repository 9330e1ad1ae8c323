#include "engines/sort/vectors.h"
#include "ops/common/casts.h"
#include "ops/common/iterator.h"
#include "ops/implementations.h"
#include "tensor/scalar.h"

static clg_status make_vector(clgi_call *call, clg_tensor *operand, clg_dtype dtype) {
    CLGI_TRY(clgi_cast_operand(call, operand, dtype));
    return clgi_flatten(call, operand);
}

/* An integer that the promoted dtype cannot hold equals none of its elements, so it is compared in
 * int64. */
static clg_dtype dtype_to_compare(clg_tensor *elements, clg_tensor *test_elements) {
    const clgi_iterator operands = {
        .inputs = {{.name = "elements", .tensor = elements, .promoted = true},
                   {.name = "test_elements", .tensor = test_elements, .promoted = true}}};
    clg_dtype dtype = clgi_common_dtype(&operands);
    const clgi_dtype_facts *facts = clgi_facts_of(dtype);
    const clg_tensor *number = clgi_is_number(elements) ? elements : test_elements;
    if (!clgi_is_number(number) || facts->category != CLGI_INTEGER)
        return dtype;
    int64_t value = clgi_value_of(number).value.integer;
    return value < facts->lowest || value > facts->highest ? CLG_INT64 : dtype;
}

clg_status clgi_op_isin(clgi_call *call, clg_tensor *out, clg_tensor *elements,
                        clg_tensor *test_elements, bool assume_unique, bool invert) {
    (void)assume_unique;
    clg_dtype dtype = dtype_to_compare(elements, test_elements);
    clg_tensor result = *elements, flat;
    result.dtype = CLG_BOOL;
    CLGI_TRY(clgi_output(call, out, &result));

    CLGI_TRY(make_vector(call, elements, dtype));
    CLGI_TRY(make_vector(call, test_elements, dtype));
    CLGI_TRY(clgi_flat_output(call, &result, &flat));
    CLGI_TRY(clgi_find_in_set(call, &flat, elements, *test_elements, invert));
    return clgi_unflatten_output(call, &result, flat);
}
