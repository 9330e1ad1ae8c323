/* Moves elements by a mask that expand_mask_words has counted. A group takes one chunk, a tile at a
 * time, and knows from the earlier chunks' totals how many elements are set before it. By ACTION:
 *   CLGI_LIST_SET     writes the coordinates of those that are set, a row for each
 *   CLGI_SELECT_SET   writes the input's elements there, one after the other
 *   CLGI_SCATTER_SET  writes the input, with the source's elements there, one after the other
 * The first two list a tile's positions in local memory, so that neighbours write side by side. */
#include "expand/mask_list.cl"
#include "lib/fault.cl"
#include "lib/packs.cl"

typedef offset_t group_sum_t;
INLINE offset_t group_add(offset_t a, offset_t b) {
    return a + b;
}
#include "lib/group_sum.cl"

#define TILE_WORDS (TILE / CLGI_WORD_BITS)
#define MEMBER_WORDS ((TILE_WORDS + GROUP - 1) / GROUP)

typedef struct {
    offset_t first;  /* element */
    offset_t before; /* elements that are set, before it */
    int words, set;
} tile_t;

/* Counts the tile. It notes where each element that is set lies, or for a scatter, how many are
 * set before each word. */
INLINE void read_tile(tile_t *tile, local ushort *notes, global const ushort *words,
                      local offset_t *slots) {
    int first = MEMBER * MEMBER_WORDS, end = min(first + MEMBER_WORDS, tile->words);
    offset_t own = 0, total;
    for (int i = first; i < end; i++)
        own += popcount(words[i]);
    int set = sum_before(slots, own, &total);
    for (int i = first; i < end; i++) {
        uint word = words[i];
        if (ACTION == CLGI_SCATTER_SET) {
            notes[i] = set;
            set += popcount(word);
            continue;
        }
        for (; word != 0; word &= word - 1)
            notes[set++] = i * CLGI_WORD_BITS + 31 - clz(word & -word);
    }
    tile->set = total;
    sync_group();
}

INLINE void list_tile(global OUT_T *to, const tile_t *tile, local const ushort *positions,
                      local const clgi_dim *dims, const clgi_masked_args *args) {
    int rank = args->rank.value;
    int rows = clamp((offset_t)args->size - tile->before, (offset_t)0, (offset_t)tile->set);
    offset_t row_stride = args->out_stride, dim_stride = args->dim_stride;
    to += rows > 0 ? tile->before * row_stride : 0;
    ANCHOR(to);
    FOR_GROUP (number, rows * rank) {
        offset_t row = number, d = peel(&row, args->rank), rest = tile->first + positions[row];
        if (rank > 1) {
            offset_t above = divide(rest, dims[d].step.value, dims[d].step.reciprocal);
            rest = peel(&above, dims[d].size);
        }
        to[row * row_stride + d * dim_stride] = rest;
    }
}

#define AHEAD 4 /* elements on their way at a time */

INLINE void select_tile(global OUT_T *to, global const OUT_T *from, const tile_t *tile,
                        local const ushort *positions, const clgi_masked_args *args) {
    offset_t to_stride = args->out_stride, stride = args->in_stride;
    to += tile->before * to_stride;
    from += tile->first * stride;
    ANCHOR(to);
    ANCHOR(from);
    for (int first = MEMBER; first < tile->set; first += AHEAD * GROUP) {
        OUT_T elements[AHEAD];
        FOR_AHEAD (i)
            elements[i] = from[positions[min(first + i * GROUP, tile->set - 1)] * stride];
        KEEP_LOADS_ABOVE();
        FOR_AHEAD (i)
            if (first + i * GROUP < tile->set)
                to[(first + i * GROUP) * to_stride] = elements[i];
    }
}

/* A lane that is not set loads a source too, since a choice costs less than a branch. Where the
 * source falls short, the input stays. */
INLINE void scatter_tile(global OUT_T *to, global const OUT_T *from, global const OUT_T *source,
                         const tile_t *tile, global const ushort *words, local const ushort *before,
                         const clgi_masked_args *args) {
    offset_t size = args->size;
    offset_t columns = min((offset_t)args->mask.count - tile->first, (offset_t)TILE);
    to += tile->first * (offset_t)args->out_stride;
    from += tile->first * (offset_t)args->in_stride;
    ANCHOR(source);
    for (int column = MEMBER * PACK; column < columns; column += GROUP * PACK) {
        out_pack pack = load_out(from, args->in_stride, column, columns);
        uint word = words[column / CLGI_WORD_BITS], shift = column % CLGI_WORD_BITS;
        offset_t next =
            tile->before + before[column / CLGI_WORD_BITS] + popcount(word & ((1U << shift) - 1));
        word = word >> shift & ((1U << PACK) - 1);
        if (word != 0 && next < size) {
            OUT_T sources[PACK], marks[PACK];
            FOR_EACH_LANE (lane) {
                int taken = word >> lane & (next < size);
                sources[lane] = source[min(next, size - 1) * (offset_t)args->source_stride];
                marks[lane] = -taken;
                next += taken;
            }
            pack = bitselect(pack, pack_lanes(sources), pack_lanes(marks));
        }
        store_out(to, args->out_stride, column, columns, pack);
    }
}

KERNEL void expand_masked(global OUT_T *out, global const OUT_T *in, global const OUT_T *source,
                          global const ushort *words, global const uint *totals,
                          global clgi_fault *fault, clgi_masked_args args) {
    local offset_t slots[GROUP_SUM_SLOTS];
    local ushort notes[ACTION == CLGI_SCATTER_SET ? TILE_WORDS : TILE];
    out += args.out_offset;
#if ACTION == CLGI_LIST_SET
    local clgi_dim dims[CLGI_MOST_DIMS];
    UNROLL
    for (int d = 0; d < CLGI_MOST_DIMS; d++)
        if (MEMBER == 0 && d < args.rank.value)
            dims[d] = args.dims[d];
    offset_t own = 0, set;
    FOR_GROUP (chunk, args.may_fall_short ? args.mask.chunks : 0)
        own += totals[chunk];
    sum_before(slots, own, &set);
    fill_rest(out, args.may_fall_short ? set : args.size, &args);
#endif

    FOR_EACH_TASK (chunk, args.mask.chunks) {
        tile_t tile;
        offset_t earlier = 0;
        FOR_GROUP (other, chunk)
            earlier += totals[other];
        sum_before(slots, earlier, &tile.before);

        offset_t word = chunk * (offset_t)args.mask.chunk_words;
        offset_t end = min(word + args.mask.chunk_words, args.mask.words);
        for (; word < end; word += TILE_WORDS, tile.before += tile.set) {
            tile.first = word * CLGI_WORD_BITS;
            tile.words = min(end - word, (offset_t)TILE_WORDS);
            read_tile(&tile, notes, words + word, slots);
#if ACTION == CLGI_LIST_SET
            list_tile(out, &tile, notes, dims, &args);
#elif ACTION == CLGI_SELECT_SET
            select_tile(out, in + args.in_offset, &tile, notes, &args);
#else
            scatter_tile(out, in + args.in_offset, source + args.source_offset, &tile, words + word,
                         notes, &args);
#endif
        }
        if (ACTION == CLGI_SCATTER_SET && MEMBER == 0 && end == args.mask.words &&
            tile.before > args.size)
            report(fault, args.name, CLGI_FAULT_SHORTAGE, tile.before, args.size);
    }
}
