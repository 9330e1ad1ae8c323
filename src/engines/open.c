/* Where the engines' parameters meet a context, which itself knows no engine. */
#include "engines/accumulate/parameters.h"
#include "engines/attention/parameters.h"
#include "engines/expand/parameters.h"
#include "engines/fold/parameters.h"
#include "engines/map/parameters.h"
#include "engines/matmul/parameters.h"
#include "engines/pointwise/parameters.h"
#include "engines/random/parameters.h"
#include "engines/reduce/parameters.h"
#include "engines/rotary/parameters.h"
#include "engines/rows/parameters.h"
#include "engines/scan/parameters.h"
#include "engines/search/parameters.h"
#include "engines/sort/parameters.h"
#include "engines/take/parameters.h"

_Static_assert((int)CLGI_SET_COUNT <= CLGI_MAX_SETS, "there are too many engines");

static const clgi_parameter_set *const sets[CLGI_SET_COUNT] = {
    [0] = &clgi_common_set,
    [CLGI_MAP] = &clgi_map_set,
    [CLGI_TAKE] = &clgi_take_set,
    [CLGI_FOLD] = &clgi_fold_set,
    [CLGI_ACCUMULATE] = &clgi_accumulate_set,
    [CLGI_SCAN] = &clgi_scan_set,
    [CLGI_EXPAND] = &clgi_expand_set,
    [CLGI_POINTWISE] = &clgi_pointwise_set,
    [CLGI_RANDOM] = &clgi_random_set,
    [CLGI_REDUCE] = &clgi_reduce_set,
    [CLGI_ROWS] = &clgi_rows_set,
    [CLGI_SORT] = &clgi_sort_set,
    [CLGI_SEARCH] = &clgi_search_set,
    [CLGI_ATTENTION] = &clgi_attention_set,
    [CLGI_MATMUL] = &clgi_matmul_set,
    [CLGI_ROTARY] = &clgi_rotary_set,
};

clg_status clg_open(clg_context **ctx, const clg_options *options) {
    return clgi_open(ctx, options, CLGI_SET_COUNT, sets);
}

int clg_parameter_count(void) {
    int count = 0;
    for (int i = 0; i < CLGI_SET_COUNT; i++)
        count += sets[i]->count;
    return count;
}
