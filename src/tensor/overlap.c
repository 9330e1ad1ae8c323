/* A byte of `a` is its first one plus some of its strides, and a byte of `b` is its last one less
 * some of its strides. So they share one just if steps of both add up to the distance from a's
 * first byte to b's last. This searches for such steps, the longest first. */
#include "tensor/overlap.h"

/* The problem is NP-hard, but views made by slicing are settled in a few tries. */
enum { MOST_TRIES = 1000 };

typedef struct {
    int64_t bytes, most; /* taken from 0 to `most` times */
} step;

typedef struct {
    step steps[2 * (CLG_MAX_RANK + 1)]; /* the shortest first */
    int count, tries;
} search;

static void add_step(search *s, step added) {
    int place = s->count++;
    for (; place > 0 && s->steps[place - 1].bytes > added.bytes; place--)
        s->steps[place] = s->steps[place - 1];
    s->steps[place] = added;
}

static void add_steps_of(search *s, const clg_tensor *tensor) {
    int64_t width = clgi_width(tensor->dtype);
    add_step(s, (step){.bytes = 1, .most = width - 1});
    for (int d = 0; d < tensor->rank; d++)
        if (tensor->shape[d] > 1 && tensor->strides[d] > 0)
            add_step(s, (step){.bytes = tensor->strides[d] * width, .most = tensor->shape[d] - 1});
}

/* A step is just so many shorter ones, if those can fill the gaps that it leaves. */
static void merge_steps(search *s) {
    int kept = 1;
    for (int i = 1; i < s->count; i++) {
        step *shorter = &s->steps[kept - 1], next = s->steps[i];
        int64_t ratio = next.bytes / shorter->bytes;
        if (next.bytes % shorter->bytes == 0 && ratio <= shorter->most + 1)
            shorter->most += ratio * next.most;
        else
            s->steps[kept++] = next;
    }
    s->count = kept;
}

/* Whether the first `count` steps, which together span `span`, may add up to `distance`. */
static bool may_add_up(search *s, int count, int64_t span, int64_t distance) {
    if (count == 0)
        return true;
    const step longest = s->steps[count - 1];
    int64_t rest = span - longest.bytes * longest.most;
    int64_t fewest = clgi_divide_up(clgi_max(distance - rest, 0), longest.bytes);
    for (int64_t n = clgi_min(distance / longest.bytes, longest.most); n >= fewest; n--)
        if (++s->tries > MOST_TRIES || may_add_up(s, count - 1, rest, distance - n * longest.bytes))
            return true;
    return false;
}

bool clgi_may_overlap(const clg_tensor *a, const clg_tensor *b) {
    if (a->buffer != b->buffer || clgi_extent(a) == 0 || clgi_extent(b) == 0)
        return false;
    int64_t a_span = clgi_extent(a) * clgi_width(a->dtype) - 1;
    int64_t b_span = clgi_extent(b) * clgi_width(b->dtype) - 1;
    int64_t distance = b->offset * clgi_width(b->dtype) + b_span - a->offset * clgi_width(a->dtype);
    if (distance < 0 || distance > a_span + b_span)
        return false;
    search s = {.count = 0};
    add_steps_of(&s, a);
    add_steps_of(&s, b);
    merge_steps(&s);
    return may_add_up(&s, s.count, a_span + b_span, distance);
}
