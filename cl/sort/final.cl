/* A group finds a line's first k entries from the leaders of its pieces. They all lie in the pieces
 * of the first k leaders, and none comes after the last of those. So it sorts the leaders, gathers
 * such entries from their pieces, and sorts these. As a rule they are hardly more than k. */
#include "sort/lines.cl"
#include "sort/merging.cl"

/* A member's share of the entries in the pieces of the first `keep` leaders of the tile. */
INLINE void read_pieces(entry_t items[ITEMS], global const IN_T *elements, local const ulong *tile,
                        const clgi_pieces_args *args, int keep) {
    const int bits = args->piece_bits;
    const offset_t end = args->elements;
    offset_t at[ITEMS];
    FOR_EACH_ITEM (i) {
        int number = i * GROUP + MEMBER;
        at[i] = end;
        if (number >> bits < keep) {
            offset_t leader = position_of(load_staged(tile, number >> bits));
            at[i] = peel(&leader, args->pieces) +
                    (number & ((1 << bits) - 1)) * (offset_t)args->pieces.value;
        }
    }
    FOR_EACH_ITEM (i) {
        key_t key = key_for(&args->job.rule, elements[min(at[i], end - 1)]);
        items[i] = at[i] < end ? entry_of(key, at[i]) : PADDING;
    }
}

KERNEL void sort_final(global const IN_T *in, global IN_T *values, global long *indices,
                       global const ulong *leaders, clgi_pieces_args args, local ulong *tile) {
    local int gathered;
    const clgi_sort_job *job = &args.job;
    const int keep = job->first + job->count;
    FOR_EACH_TASK (line, job->lines) {
        entry_t items[ITEMS];
        int hands = hands_for(job->length);
        read_items(items, in, leaders, job, line, MEMBER, hands, job->length);
        sort_rows(tile, items, 1, hands, keep);

        entry_t bar = load_staged(tile, keep - 1);
        read_pieces(items, in + line_start(&job->in, line), tile, &args, keep);
        if (MEMBER == 0)
            gathered = 0;
        sync_group();
        FOR_EACH_ITEM (i)
            if (!precedes(bar, items[i]))
                stage(tile, atomic_inc(&gathered), items[i]);
        sync_group();

        int count = gathered;
        FOR_EACH_ITEM (i)
            items[i] = staged_before(tile, MEMBER * ITEMS + i, count);
        sort_rows(tile, items, 1, hands_for(count), keep);
        int first = first_rank(job, load_staged(tile, 0));
        FOR_GROUP (i, job->count)
            write_result(values, indices, in, job, line, i, load_staged(tile, first + i));
        sync_group();
    }
}
