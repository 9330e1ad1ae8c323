/* What the accumulate engine's strategies share.
 *
 * A line is one position of all dimensions but `dim`. It has `args.count` sources and
 * `args.target.bound` destinations, and no source reaches another line. */
#ifndef CLG_ENGINES_ACCUMULATE_PLAN_H
#define CLG_ENGINES_ACCUMULATE_PLAN_H

#include "engines/accumulate.h"
#include "engines/packs.h"

typedef struct {
    clg_accumulation job;
    bool in_place;
    clg_space lines; /* merged, and ordered as the output is */
    int64_t line_count;
    clg_accumulate_args args;
    clg_variant variant; /* dtypes, reduce and wraps */
} clg_accumulate_plan;

/* Whether sums may be left to chance, and the device has atomics of their width. */
bool clg_may_use_atomics(const clg_call *call, const clg_accumulate_plan *plan);

/* Atomically, by owners or in tiles; in place. */
clg_status clg_accumulate_directly(clg_call *call, clg_accumulate_plan *plan, int64_t strategy);

/* How many slices a line's table is cut into. */
int64_t clg_table_slices(const clg_call *call, const clg_accumulate_plan *plan);
clg_status clg_accumulate_in_tables(clg_call *call, clg_accumulate_plan *plan);

/* Whether keys and entries fit their 32 bits. */
bool clg_can_group(const clg_accumulate_plan *plan);
/* `sparse` visits only the destinations that are hit, so it works in place alone. */
clg_status clg_accumulate_in_groups(clg_call *call, clg_accumulate_plan *plan, bool sparse);

#endif
