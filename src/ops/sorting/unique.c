#include "engines/expand/mask.h"
#include "engines/map/map.h"
#include "engines/scan/scan.h"
#include "engines/sort/sort.h"
#include "engines/sort/vectors.h"
#include "ops/implementations.h"

typedef struct {
    clg_tensor *values, *inverse, *counts; /* NULL if not wanted */
} unique_outputs;

static clg_status describe_runs(clgi_call *call, clgi_runs *runs, const clg_tensor *inverse,
                                const clg_tensor *heads, const clgi_mask *mask) {
    if (inverse->buffer) {
        CLGI_TRY(clgi_flat_output(call, inverse, &runs->inverse));
        CLGI_TRY(clgi_scratch(call, &runs->numbers, CLG_INT32, 1, &runs->elements));
        CLGI_TRY(clgi_scan(call, &runs->numbers, heads, 0));
    }
    if (runs->counts.buffer)
        CLGI_TRY(clgi_positions_to_scratch(call, mask, &runs->starts));
    CLGI_TRY(clgi_describe_runs(call, runs));
    return inverse->buffer ? clgi_unflatten_output(call, inverse, runs->inverse) : CLG_OK;
}

static clg_status find_runs(clgi_call *call, unique_outputs out, clg_tensor *input, bool sorts) {
    CLGI_TRY(clgi_require_some_output("values", out.values || out.inverse || out.counts));
    clg_tensor inverse = *input, heads;
    clgi_runs runs = {.elements = clg_numel(input)};
    clgi_mask mask;
    CLGI_TRY(clgi_require_sortable(runs.elements));
    CLGI_TRY(clgi_flatten(call, input));
    if (sorts)
        CLGI_TRY(clgi_sort_to_scratch(call, input, out.inverse ? &runs.order : NULL));
    else if (!clg_is_contiguous(input))
        CLGI_TRY(clgi_map_to_scratch(call, input, input->dtype));
    CLGI_TRY(clgi_mark_heads(call, &heads, input));
    CLGI_TRY(clgi_read_mask(call, &mask, &heads));
    CLGI_TRY(clgi_wait_for_count(call, &mask));

    clg_tensor values = {.dtype = input->dtype, .rank = 1, .shape = {mask.set}};
    runs.counts = (clg_tensor){.dtype = CLG_INT64, .rank = 1, .shape = {mask.set}};
    inverse.dtype = CLG_INT64;
    CLGI_TRY(clgi_wanted_output(call, "values", out.values, &values));
    CLGI_TRY(clgi_wanted_output(call, "inverse", out.inverse, &inverse));
    CLGI_TRY(clgi_wanted_output(call, "counts", out.counts, &runs.counts));

    if (runs.elements == 0)
        return CLG_OK;
    if (out.values)
        CLGI_TRY(clgi_select_set(call, &mask, &values, input));
    return describe_runs(call, &runs, &inverse, &heads, &mask);
}

clg_status clgi_op_unique(clgi_call *call, clg_tensor *values, clg_tensor *inverse,
                          clg_tensor *counts, clg_tensor *input) {
    const unique_outputs out = {.values = values, .inverse = inverse, .counts = counts};
    return find_runs(call, out, input, true);
}

clg_status clgi_op_unique_consecutive(clgi_call *call, clg_tensor *values, clg_tensor *inverse,
                                      clg_tensor *counts, clg_tensor *input) {
    const unique_outputs out = {.values = values, .inverse = inverse, .counts = counts};
    return find_runs(call, out, input, false);
}
