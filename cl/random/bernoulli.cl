/* A work-item draws packs of ones and zeros, all with one probability. They are only bits here, so
 * one program serves the dtypes of a width. */
#include "random/events.cl"
#include "random/stream.cl"
#include "random/walk.cl"

KERNEL void random_bernoulli(global OUT_T *out, clgi_bernoulli_args args) {
    FOR_EACH_DRAWN_PACK (column, &args.draw) {
        events_t events = draw_words(&args.draw, column) <= (uint)args.last;
        store_drawn(out, &args.draw, column, ones_where(events, args.one));
    }
}
