#include "engines/accumulate/situation.h"

#include "engines/accumulate/direct.h"
#include "engines/accumulate/table.h"

/* To sort a batch's sources takes a whole group, however few they are. In that time, a group
 * rewrites a short line in local memory. */
static bool sorting_is_dearer_than_rewriting(const clgi_plan *plan) {
    enum { DESTINATIONS_PER_SORTED_SOURCE = 32 };
    int64_t further = plan->args.target.bound - plan->parameters->table_chunk;
    return plan->call->parameters->launch.group_size > 1 &&
           clgi_count_batches(plan) >= clgi_busy_groups(plan->call) &&
           further / DESTINATIONS_PER_SORTED_SOURCE <= plan->args.count;
}

/* Where long lines lie side by side, the group of each fetches the others' elements too, once for
 * each band. Bins and atomics fetch them once, but cost more for each source, and their scratch
 * memory is not worth it for very few. */
static bool tables_would_waste_reads(const clgi_plan *plan, int64_t bands) {
    enum { MOST_READS = 4, VERY_FEW = 16, SOURCES_PER_BAND = 2 };
    int64_t sources = plan->args.count, destinations = plan->args.target.bound;
    int64_t columns = clgi_count_columns(plan);
    bool own_indices = plan->lines.axis[0].stride[INDEX] != 0;
    return columns > 1 && own_indices && columns * bands > MOST_READS &&
           columns * destinations >= plan->parameters->table_chunk &&
           sources >= destinations / VERY_FEW && sources / bands / SOURCES_PER_BAND <= destinations;
}

clgi_situation clgi_assess(const clgi_plan *plan) {
    enum { FEW_COLLISIONS = 64 }; /* sources per destination */
    const clgi_accumulate_parameters *p = plan->parameters;
    const clgi_axis *inner = &plan->lines.axis[0];
    int64_t sources = plan->args.count, destinations = plan->args.target.bound;
    int64_t lines = plan->line_count, bands = clgi_table_bands(plan);
    clgi_situation is = {
        .atomics = p->atomics && clgi_may_use_atomics(plan),
        .small = sources * lines <= p->small_elements,
        .few_sources = sources <= destinations / p->sparse_ratio,
        .in_rows = (inner->stride[OUT] < plan->args.out_stride || destinations == 1) &&
                   inner->size * clgi_width(plan->job.out->dtype) >= p->grouped_min_bytes,
    };
    is.whole_rows = is.in_rows && inner->stride[INDEX] == 0;
    bool scarce = is.few_sources && clgi_sources_are_scarce(plan);
    /* A narrow sum is rounded once, so to update it in place its sources must be sorted. That costs
     * little only where each is a whole row. */
    bool sorts = clgi_needs_widening(plan, false) && !is.whole_rows;
    is.sparse = ((sorts ? scarce : is.few_sources) && plan->in_place) || plan->job.gapped;
    is.rewrites = !is.sparse || (sorts && is.atomics && sorting_is_dearer_than_rewriting(plan));
    /* Each band reads all of its line's sources. */
    bool rereads_little =
        bands <= p->table_rereads || (scarce && bands / p->table_rereads <= destinations / sources);
    /* A few long lines would idle the device, and have too many destinations to collide much. */
    bool idles = is.atomics && lines * bands < clgi_busy_groups(plan->call) / 4 &&
                 destinations > p->table_chunk && sources / FEW_COLLISIONS < destinations;
    bool wasteful = is.atomics && tables_would_waste_reads(plan, bands);
    is.tables = !is.in_rows && is.rewrites && rereads_little && !idles && !wasteful &&
                sources + destinations >= p->table_min_elements;
    /* A table is the one strategy that takes a single launch. */
    is.tables |= bands == 1 && sources + destinations <= p->small_elements / lines &&
                 lines <= clgi_busy_groups(plan->call);
    return is;
}
