/* multinomial against host loops, on the stream of docs/searching.md. */
#include "harness/cases.h"
#include "harness/stream.h"

#include <math.h>

/* Of several magnitudes, and many are zero. Each row has `least` others in a row. */
static array *random_weights(trial *t, shape of, int64_t least) {
    array *a = zeros(t, t->dtype, of);
    int64_t size = of.size[of.rank - 1], sparsity = between(t, 1, 20), start = 0;
    int scale = t->dtype == CLG_FLOAT16 ? -8 : (int)between(t, -100, 100);
    for (int64_t i = 0, count = count_of(&of); i < count; i++) {
        start = i % size == 0 ? between(t, 0, size - least) : start;
        if ((i % size >= start && i % size < start + least) || one_in(&t->random, sparsity))
            set(a, i,
                (number){.real = ldexp((double)between(t, 1, 255), scale + (int)between(t, 0, 6))});
    }
    return a;
}

/* The weights have so few digits that all of their sums are exact. */
static int64_t invert_sums(const array *weights, int64_t start, int64_t size, double fraction) {
    double total = 0, sum = 0;
    for (int64_t i = 0; i < size; i++)
        total += get(weights, start + i).real;
    int64_t found = 0;
    for (; found < size - 1; found++) {
        sum += get(weights, start + found).real;
        if (sum > fraction * total)
            break;
    }
    return found;
}

static double *scores_of(trial *t, const array *weights, clg_generator from) {
    int64_t count = count_of(&weights->shape);
    double *scores = trial_memory(t, sizeof *scores * (size_t)count);
    for (int64_t i = 0; i < count; i++)
        scores[i] =
            log(get(weights, i).real) - log(-log1p(-(stream_word(from, i) + 0.5) * 0x1p-32));
    return scores;
}

/* Takes the best score out of a row. If the next is within float32's rounding, either may win. */
static int64_t take_best(double *scores, int64_t size, bool *is_close) {
    int64_t best = 0;
    for (int64_t i = 0; i < size; i++)
        best = scores[i] > scores[best] ? i : best;
    for (int64_t i = 0; i < size; i++)
        *is_close |= i != best && scores[best] - scores[i] < 4e-5;
    scores[best] = -INFINITY;
    return best;
}

void try_multinomial(trial *t) {
    shape full = one_in(&t->random, 3) ? vector_of(1) : matrix_of(1, 1);
    int last = full.rank - 1;
    int64_t size = full.size[last] = other_size(t, &full, last) + (t->style == WILD);
    if (last > 0)
        full.size[0] = other_size(t, &full, 0);
    bool replacement = one_in(&t->random, 2);
    int64_t samples = one_in(&t->random, 3) ? 1 : between(t, 1, replacement || size > 9 ? 9 : size);
    array *weights = random_weights(t, full, replacement ? 1 : samples);
    const clg_tensor *input = place_writable(t, weights);
    shape drawn = full;
    drawn.size[last] = samples;

    bool inverts = replacement && samples > 1, is_close = true;
    array *expected = zeros(t, CLG_INT64, drawn);
    clg_generator generator = {.seed = random_bits(&t->random),
                               .offset = (uint64_t)between(t, 0, 99)};
    for (int64_t i = 0; inverts && i < count_of(&drawn); i++) {
        double fraction = (double)integer_variate(generator, i, ((uint64_t)1 << 62) - 1) * 0x1p-62;
        set(expected, i, whole_number(invert_sums(weights, i / samples * size, size, fraction)));
    }
    while (!inverts && is_close) {
        generator.seed++;
        is_close = false;
        double *scores = scores_of(t, weights, generator);
        for (int64_t i = 0; i < count_of(&drawn); i++)
            set(expected, i, whole_number(take_best(scores + i / samples * size, size, &is_close)));
    }
    uint64_t offset =
        generator.offset + (uint64_t)(inverts ? count_of(&drawn) : (count_of(&full) + 3) / 4);
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_multinomial(t->ctx, out, input, samples, replacement, &generator), out,
                expected);
    if (generator.offset != offset)
        trial_fail(t, "the generator did not move past what was drawn");
}
