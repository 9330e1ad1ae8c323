/* What the engines that go through an index have in common. */
#ifndef CLG_ENGINES_INDEX_H
#define CLG_ENGINES_INDEX_H

#include "runtime/call.h"

typedef enum {
    CLG_INDEX_STRICT,  /* from 0 to the bound */
    CLG_INDEX_WRAPS,   /* a negative one counts from the end */
    CLG_INDEX_SCREENED /* made by the library, which has reported the bad ones already */
} clg_index_rule;

clg_target clg_target_of(const clg_call *call, int64_t bound, clg_index_rule rule);

/* To be called before anything is written. In checked mode, waits and returns any index error.
 * Otherwise the kernel that uses the index reports it; if `unused`, none will, so this one does. */
clg_status clg_screen_index(clg_call *call, const clg_tensor *index, int64_t bound,
                            clg_index_rule rule, bool unused);

/* offsets[p] += index[p] * stride, for a wrapping index that was screened; `first` starts them from
 * 0. An offset is -1 once any of its indices was bad. */
clg_status clg_combine_index(clg_call *call, const clg_tensor *offsets, const clg_tensor *index,
                             int64_t bound, int64_t stride, bool first);

/* out[i][d] = coordinate d of positions[i] in the shape of `like`; `fill` for a negative one. */
clg_status clg_unravel(clg_call *call, const clg_tensor *out, const clg_tensor *positions,
                       const clg_tensor *like, int64_t fill);

#endif
