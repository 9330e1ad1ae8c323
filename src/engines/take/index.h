/* What the engines that go through an index have in common. */
#ifndef CLGI_ENGINES_TAKE_INDEX_H
#define CLGI_ENGINES_TAKE_INDEX_H

#include "exec/call.h"

typedef enum {
    CLGI_INDEX_STRICT,  /* from 0 to the bound */
    CLGI_INDEX_WRAPS,   /* a negative one counts from the end */
    CLGI_INDEX_SCREENED /* made by the library, which has reported the bad ones already */
} clgi_index_rule;

clgi_target clgi_target_of(const clgi_call *call, int64_t bound, clgi_index_rule rule);

/* To be called before anything is written. In checked mode, waits and returns any index error.
 * Otherwise the kernel that uses the index reports it; if `unused`, none will, so this one does. */
clg_status clgi_screen_index(clgi_call *call, const clg_tensor *index, int64_t bound,
                             clgi_index_rule rule, bool unused);

/* offsets[p] += index[p] * stride, for a wrapping index that was screened; `first` starts them from
 * 0. An offset is -1 once any of its indices was bad. */
clg_status clgi_combine_index(clgi_call *call, const clg_tensor *offsets, const clg_tensor *index,
                              int64_t bound, int64_t stride, bool first);

#endif
