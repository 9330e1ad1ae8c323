/* The random operators, against the stream on the host. */
#include "harness/references.h"
#include "harness/stream.h"

#include <inttypes.h>
#include <math.h>

/* One call's generator, and its `out` with what that must hold. */
typedef struct {
    clg_generator before, generator;
    array *expected;
    clg_tensor *out;
    int64_t count;
} drawing;

/* Half of the offsets are about to carry into their high word. */
static drawing start_drawing(trial *t, clg_dtype dtype, shape of) {
    clg_generator generator = {.seed = random_bits(&t->random)};
    generator.offset = random_bits(&t->random) >> 1;
    if (one_in(&t->random, 2))
        generator.offset = (generator.offset | UINT32_MAX) - (uint64_t)between(t, 0, 40);
    return (drawing){.before = generator,
                     .generator = generator,
                     .expected = zeros(t, dtype, of),
                     .count = count_of(&of)};
}

static drawing start_filling(trial *t) {
    drawing d = start_drawing(t, t->dtype, random_shape(t, 0));
    d.out = place_writable(t, random_patterns(t, t->dtype, d.expected->shape));
    return d;
}

static void expect_drawn(trial *t, clg_status status, const drawing *d, int words) {
    expect_bits(t, status, d->out, d->expected);
    uint64_t moved = d->generator.offset - d->before.offset;
    if (d->generator.seed != d->before.seed || moved != (uint64_t)(d->count * words + 3) / 4)
        trial_fail(t, "the generator moved by %" PRIu64 " for %" PRId64 " elements", moved,
                   d->count);
}

static int real_words(const trial *t) {
    return t->dtype == CLG_FLOAT64 ? 2 : 1;
}

static double scaled(const trial *t, double variate, double scale, double shift) {
    return t->dtype == CLG_FLOAT64 ? variate * scale + shift
                                   : exact_fma((float)variate, (float)scale, (float)shift);
}

/* float64 takes its functions from the driver. So where the device is close to what is expected,
 * that is then expected exactly. */
static void allow_for_the_driver(trial *t, clg_status status, drawing *d) {
    if (t->dtype != CLG_FLOAT64 || status != CLG_OK)
        return;
    array *found = zeros(t, t->dtype, d->expected->shape);
    if (clg_download(t->ctx, found->data, bytes_of(found), d->out) != CLG_OK)
        trial_fail(t, "%s", clg_last_error());
    for (int64_t i = 0; i < d->count; i++)
        if (fabs(get(found, i).real - get(d->expected, i).real) < 0x1p-42)
            move_element(d->expected, i, found, i);
}

/* The bounds are elements of every dtype, and `to` is a power of two. */
void try_uniform(trial *t) {
    drawing d = start_filling(t);
    double from = (double)between(t, -40, 7) / 8, to = (double)(1 << between(t, 0, 2));
    int digits = t->dtype == CLG_BFLOAT16  ? 8
                 : t->dtype == CLG_FLOAT16 ? 11
                 : t->dtype == CLG_FLOAT32 ? 24
                                           : 53;
    for (int64_t i = 0; i < d.count; i++) {
        /* In float64 both terms are exact, so there too the value is rounded once. */
        double variate = uniform_variate(d.before, i, t->dtype), rest = fmod(variate, 0x1p-24);
        double value = scaled(t, variate - rest, to - from, from) + rest * (to - from);
        set(d.expected, i, (number){.real = fmin(value, to - ldexp(to, -digits))});
    }
    clg_status status = clg_uniform(t->ctx, d.out, clg_float(from), clg_float(to), &d.generator);
    expect_drawn(t, status, &d, real_words(t));
}

void try_normal(trial *t) {
    drawing d = start_filling(t);
    double mean = (double)between(t, -20, 20) / 10, std = (double)between(t, 1, 30) / 10;
    for (int64_t i = 0; i < d.count; i++)
        set(d.expected, i,
            (number){.real = scaled(t, normal_variate(d.before, i, t->dtype), std, mean)});
    clg_status status = clg_normal(t->ctx, d.out, clg_float(mean), clg_float(std), &d.generator);
    allow_for_the_driver(t, status, &d);
    expect_drawn(t, status, &d, real_words(t));
}

/* A rate of at most 1 keeps even the least variate from rounding to zero in float16. */
void try_exponential(trial *t) {
    drawing d = start_filling(t);
    double rate = (double)between(t, 2, 10) / 10;
    for (int64_t i = 0; i < d.count; i++)
        set(d.expected, i,
            (number){.real = scaled(t, exponential_variate(d.before, i, t->dtype), 1 / rate, 0)});
    clg_status status = clg_exponential(t->ctx, d.out, clg_float(rate), &d.generator);
    allow_for_the_driver(t, status, &d);
    expect_drawn(t, status, &d, real_words(t));
}

/* The dtype holds all integers of so many bits, and their negatives if it has any. */
static int counting_bits(clg_dtype dtype) {
    static const int bits[] = {
        [CLG_BOOL] = 1,     [CLG_UINT8] = 8,   [CLG_INT8] = 7,     [CLG_INT16] = 15,
        [CLG_INT32] = 31,   [CLG_INT64] = 63,  [CLG_FLOAT16] = 11, [CLG_BFLOAT16] = 8,
        [CLG_FLOAT32] = 24, [CLG_FLOAT64] = 53};
    return bits[dtype];
}

void try_randint(trial *t) {
    drawing d = start_filling(t);
    int bits = counting_bits(t->dtype);
    if (one_in(&t->random, 2))
        bits = (int)between(t, 1, bits);
    bool has_negatives = t->dtype != CLG_BOOL && t->dtype != CLG_UINT8;
    int64_t last = (int64_t)(random_bits(&t->random) >> (64 - bits));
    int64_t low = has_negatives ? -(int64_t)(random_bits(&t->random) >> (64 - bits)) : last / 3;
    uint64_t distance = (uint64_t)last - (uint64_t)low;
    for (int64_t i = 0; i < d.count; i++)
        set(d.expected, i,
            whole_number((int64_t)((uint64_t)low + integer_variate(d.before, i, distance))));
    clg_status status = clg_randint(t->ctx, d.out, low, last + 1, &d.generator);
    expect_drawn(t, status, &d, integer_words(distance));
}

static double random_probability(trial *t) {
    return one_in(&t->random, 4) ? (double)between(t, 0, 1) : (double)between(t, 1, 999) / 1000;
}

static bool happens(const drawing *d, int64_t i, double p) {
    return stream_word(d->before, i) * 0x1p-32 < p;
}

void try_bernoulli(trial *t) {
    drawing d = start_filling(t);
    double p = random_probability(t);
    for (int64_t i = 0; i < d.count; i++)
        set(d.expected, i, whole_number(happens(&d, i, p)));
    expect_drawn(t, clg_bernoulli(t->ctx, d.out, clg_float(p), &d.generator), &d, 1);
}

/* Some probabilities lie as close to their word as the dtype allows, on either side. */
void try_bernoulli_tensor(trial *t) {
    const shape full = random_shape(t, 0), own = random_broadcastable(t, full);
    bool is_like_p = own.rank == full.rank && count_of(&own) == count_of(&full) &&
                     count_of(&full) > 0 && !one_in(&t->random, 4);
    drawing d = start_drawing(t, is_like_p ? t->dtype : CLG_BOOL, full);
    array *p = zeros(t, t->dtype, own);
    for (int64_t i = 0; i < count_of(&own); i++) {
        double close = (stream_word(d.before, i) + (double)between(t, 0, 1)) * 0x1p-32;
        set(p, i, (number){.real = one_in(&t->random, 2) ? close : random_probability(t)});
    }
    bool in_place = is_like_p && one_in(&t->random, 3);
    clg_tensor *placed = in_place ? place_writable(t, p) : place(t, p);
    d.out = in_place    ? placed
            : is_like_p ? place_output(t, p)
                        : place_writable(t, random_patterns(t, CLG_BOOL, full));
    FOR_EACH_POINT (i, at, full) {
        double chance = get(p, broadcast_position(&own, &at, full.rank)).real;
        set(d.expected, i, whole_number(happens(&d, i, chance)));
    }
    expect_drawn(t, clg_bernoulli_tensor(t->ctx, d.out, placed, &d.generator), &d, 1);
}

/* A trial checks one output, and that all else stays as it was placed. So a second output is
 * placed with what it must come to hold, and then spoiled on the device. */
static clg_tensor *place_second_output(trial *t, array *expected) {
    clg_tensor *out = place_writable(t, expected);
    const array *spoiled = random_patterns(t, expected->dtype, expected->shape);
    if (clg_upload(t->ctx, out, spoiled->data, bytes_of(spoiled)) != CLG_OK)
        trial_fail(t, "%s", clg_last_error());
    return out;
}

void try_dropout(trial *t) {
    drawing d = start_drawing(t, t->dtype, random_shape(t, 0));
    array *input = random_addends(t, t->dtype, d.expected->shape);
    array *kept = zeros(t, CLG_BOOL, input->shape);
    const update u = place_update(t, input);
    double p = random_probability(t);
    for (int64_t i = 0; i < d.count; i++) {
        bool keeps = happens(&d, i, 1 - p);
        set(kept, i, whole_number(keeps));
        set(d.expected, i,
            (number){.real = scaled(t, get(input, i).real, keeps ? 1 / (1 - p) : 0, -0.0)});
    }
    d.out = u.out;
    clg_tensor *mask = one_in(&t->random, 4) ? NULL : place_second_output(t, kept);
    expect_drawn(t, clg_dropout(t->ctx, u.out, mask, u.input, clg_float(p), true, &d.generator), &d,
                 1);
}
