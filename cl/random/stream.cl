/* Which part of the stream each element gets.
 *
 * Element i has the WORDS words from word i * WORDS on, counted from the generator's offset. A pack
 * has two lanes at least and takes whole blocks, so no word is made twice or thrown away. */
#pragma once

#include "random/args.h"
#include "random/vectors.cl"

#if WORDS == 1
#define BLOCKS HALVED(HALVED(PACK))
#elif WORDS == 2
#define BLOCKS HALVED(PACK)
#else
#define BLOCKS PACK
#endif
#include "random/philox.cl"

INLINE blocks_t draw_blocks(const clgi_draw *draw, offset_t column) {
    return philox(draw->offset + (ulong)column * WORDS / 4, draw->seed);
}

#if WORDS == 1
typedef VECTOR(uint) words_t;

INLINE words_t draw_words(const clgi_draw *draw, offset_t column) {
    const blocks_t blocks = draw_blocks(draw, column);
    JOIN(ulong, HALVED(PACK)) halves;
    halves.even = blocks.low;
    halves.odd = blocks.high;
    return AS_TYPE(VECTOR(uint), halves);
}
#elif WORDS == 2
/* Each element's words as one number, with the first lowest. */
typedef VECTOR(ulong) words_t;

INLINE words_t draw_words(const clgi_draw *draw, offset_t column) {
    const blocks_t blocks = draw_blocks(draw, column);
    words_t halves;
    halves.even = blocks.low;
    halves.odd = blocks.high;
    return halves;
}
#endif
