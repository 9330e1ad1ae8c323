/* A group finds a line's first k entries from the leaders of its pieces. They all lie in the pieces
 * of the first k leaders, and none comes after the last of those. So it finds these leaders,
 * gathers such entries from their pieces, and sorts them. As a rule they are hardly more than k. */
#include "sort/lines.cl"
#include "sort/merging.cl"

/* How many of the tile's first `count` entries precede this one. */
INLINE int rank_among(local const ulong *tile, int count, entry_t entry) {
    int rank = 0;
#pragma unroll 8
    for (int at = 0; at < count; at++)
        rank += precedes(load_staged(tile, at), entry);
    return rank;
}

/* An entry that none of the first `keep` among all members' items comes after: the one of that rank
 * among each member's best. It is padding if it is not `wanted`, or too few members have any. */
INLINE entry_t find_bar(local ulong *tile, const entry_t items[ITEMS], int keep, bool wanted) {
    entry_t best = PADDING;
    FOR_EACH_ITEM (i)
        best = precedes(items[i], best) ? items[i] : best;
    stage(tile, MEMBER, best);
    sync_group();
    int rank = rank_among(tile, wanted ? GROUP : 0, best);
    sync_group();
    if (MEMBER == 0)
        stage(tile, 0, PADDING);
    sync_group();
    if (wanted && rank == keep - 1 && precedes(best, PADDING))
        stage(tile, 0, best);
    sync_group();
    return load_staged(tile, 0);
}

/* Gathers the items that do not come after `bar`, and leaves the first `keep` of them sorted in the
 * tile. A few are ranked by counting, which takes far fewer steps in a row than to merge them. */
INLINE void sort_up_to(local ulong *tile, local int *gathered, entry_t items[ITEMS], entry_t bar,
                       int keep) {
    if (MEMBER == 0)
        *gathered = 0;
    sync_group();
    FOR_EACH_ITEM (i)
        if (!precedes(bar, items[i]) && precedes(items[i], PADDING))
            stage(tile, atomic_inc(gathered), items[i]);
    sync_group();

    int count = *gathered, few = count <= GROUP ? count : 0;
    entry_t own = staged_before(tile, MEMBER, few);
    int rank = rank_among(tile, MEMBER < few ? few : 0, own);
    if (!few) {
        FOR_EACH_ITEM (i)
            items[i] = staged_before(tile, MEMBER * ITEMS + i, count);
    }
    sync_group();
    if (MEMBER < few)
        stage(tile, rank, own);
    sort_rows(tile, items, 1, hands_for(count - few), keep);
}

/* A member's share of the entries in the pieces of the first `keep` leaders of the tile. */
INLINE void read_pieces(entry_t items[ITEMS], global const IN_T *elements, local const ulong *tile,
                        const clgi_pieces_args *args, int keep) {
    const int bits = args->piece_bits;
    const offset_t end = args->elements;
    offset_t at[ITEMS];
    IN_T loaded[ITEMS];
    FOR_EACH_ITEM (i) {
        int number = i * GROUP + MEMBER;
        at[i] = end;
        loaded[i] = 0;
        if (number >> bits < keep) {
            offset_t leader = position_of(load_staged(tile, number >> bits));
            at[i] = peel(&leader, args->pieces) +
                    (number & ((1 << bits) - 1)) * (offset_t)args->pieces.value;
            loaded[i] = elements[min(at[i], end - 1)];
        }
    }
    KEEP_LOADS_ABOVE();
    FOR_EACH_ITEM (i)
        items[i] = at[i] < end ? entry_of(key_for(&args->job.rule, loaded[i]), at[i]) : PADDING;
}

KERNEL void sort_final(global const IN_T *in, global IN_T *values, global long *indices,
                       global const ulong *leaders, clgi_pieces_args args, local ulong *tile) {
    local int gathered;
    const clgi_sort_job *job = &args.job;
    const int keep = job->first + job->count;
    FOR_EACH_TASK (line, job->lines) {
        entry_t items[ITEMS];
        read_listed(items, leaders, job, line, MEMBER, GROUP, job->length);
        entry_t bar = find_bar(tile, items, keep, keep <= GROUP && job->length > GROUP);
        sort_up_to(tile, &gathered, items, bar, keep);

        read_pieces(items, in + line_start(&job->in, line), tile, &args, keep);
        sort_up_to(tile, &gathered, items, load_staged(tile, keep - 1), keep);
        int first = first_rank(job, load_staged(tile, 0));
        FOR_GROUP (i, job->count)
            write_result(values, indices, in, job, line, i, load_staged(tile, first + i));
        sync_group();
    }
}
