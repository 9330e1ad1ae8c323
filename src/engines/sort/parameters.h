/* The section [sort] of backends/generic/backend.ini. */
#ifndef CLGI_ENGINES_SORT_PARAMETERS_H
#define CLGI_ENGINES_SORT_PARAMETERS_H

#include "engines/common/engines.h"
#include "exec/call.h"

/* In the order of the choices of `strategy`. */
enum { CLGI_SORT_MERGE = 1, CLGI_SORT_TOURNAMENT, CLGI_SORT_SELECT, CLGI_SORT_RADIX };

typedef struct {
    int64_t strategy, merge_items, merge_line, keep_ratio, select_elements, digit_bits, radix_items,
        chunk, summed_chunks, scanned_set;
} clgi_sort_parameters;

extern const clgi_parameter_set clgi_sort_set;

static inline const clgi_sort_parameters *clgi_sort_parameters_of(const clgi_call *call) {
    return clgi_engine_parameters(call, CLGI_SORT);
}

/* The widest digit that has room in local memory. Each of its values takes two places, and for each
 * team of 32 work-items a count and a mark. A tile needs an entry for each work-item. */
static inline int64_t clgi_most_digit_bits(const clgi_common_parameters *common) {
    int64_t group = common->launch.group_size;
    int64_t per_digit = group == 1 ? 8 : 8 * (1 + clgi_divide_up(group, 32));
    int64_t local = common->memory.local_bytes;
    int64_t room = group == 1 ? local : clgi_max(local - 16 * group, local / 2);
    return clgi_bit_width(room / per_digit) - 1;
}

#endif
