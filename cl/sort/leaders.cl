/* A work-item finds a piece's leader: the first of its entries in the sorted order. A piece's
 * elements lie far apart, so that neighbours read neighbouring elements and share nothing. */
#include "sort/lines.cl"

KERNEL void sort_leaders(global const IN_T *in, global ulong *leaders, clgi_pieces_args args) {
    const clgi_sort_job *job = &args.job;
    const offset_t pieces = args.pieces.value, all = (offset_t)job->lines * pieces;
    const offset_t end = args.elements;
    for (offset_t number = get_global_id(0); number < all; number += get_global_size(0)) {
        offset_t line = number, at = peel(&line, args.pieces);
        global const IN_T *elements = in + line_start(&job->in, line);
        ANCHOR(elements);
        key_t least = KEY_MASK;
        offset_t position = at;
        for (; at < end; at += ITEMS * pieces) {
            /* What lies past the end stands for the first item again, and so cannot beat it. */
            IN_T items[ITEMS];
            FOR_EACH_ITEM (i)
                items[i] = elements[i * pieces < end - at ? at + i * pieces : at];
            FOR_EACH_ITEM (i) {
                key_t key = key_for(&job->rule, items[i]);
                position = key < least ? at + i * pieces : position;
                least = min(key, least);
            }
        }
        store_listed(leaders, all, number, entry_of(least, position));
    }
}
