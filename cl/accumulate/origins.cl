/* Inverts an index for map_inlay: each destination gets the number of the last source that points
 * at it, or -1. In a table of bytes, every source is number 0.
 *
 * With `args.clears`, a group clears one band of them and then reads the whole index.
 * Otherwise they start as -1, and a group reads one part of the index. */
#include "accumulate/args.h"
#include "lib/index.cl"

#define AHEAD 8 /* indices on their way at a time */

INLINE void note_origin(global OUT_T *origin, int number) {
#if OUT_BYTES == 1
    *origin = 0;
#else
    atomic_max(origin, number);
#endif
}

KERNEL void accumulate_origins(global OUT_T *origins, global const INDEX_T *index,
                               global clgi_fault *fault, clgi_origins_args args) {
    long bad = 0;
    index += args.index_offset;
    FOR_EACH_TASK (task, args.tasks) {
        span_t band = {.first = 0, .end = args.target.bound};
        span_t sources = {.first = 0, .end = args.count};
        offset_t low = task * (offset_t)args.task_size, high = low + (offset_t)args.task_size;
        if (args.clears)
            band = (span_t){.first = low, .end = min(high, band.end)};
        else
            sources = (span_t){.first = low, .end = min(high, sources.end)};
        FOR_GROUP (i, args.clears ? band.end - band.first : 0)
            origins[band.first + i] = -1;
        sync_before_output();

        for (offset_t first = sources.first + MEMBER; first < sources.end; first += AHEAD * GROUP) {
            INDEX_T pick[AHEAD];
            FOR_AHEAD (i)
                pick[i] =
                    index[min(first + i * GROUP, sources.end - 1) * (offset_t)args.index_stride];
            FOR_AHEAD (i) {
                offset_t position, number = first + i * GROUP;
                if (resolve(args.target, pick[i], &position, &bad) && number < sources.end &&
                    position >= band.first && position < band.end)
                    note_origin(origins + position, number);
            }
        }
    }
    report_bad_index(fault, args.target, bad);
}
