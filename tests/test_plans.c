/* How the benchmark's chosen workloads and a sample of products and attention run: their
 * strategies, launch sizes and number of programs, on the mock driver. tests/data/plans.txt holds
 * what they were, so any change of them shows.
 * After a change that is meant, run `test_plans --record > tests/data/plans.txt`.
 * `test_plans --vendor NAME [WAVE]` prints the plans on a GPU of that vendor. */
#include "on_mock.h"

#include <math.h>

#define F32 CLG_FLOAT32
#define BF16 CLG_BFLOAT16
#define I64 CLG_INT64

/* How a suite's data differs from the usual; see bench/calls.py. */
typedef struct {
    const char *name;
    int shrink;
    bool odd, swapped, deterministic;
} suite;

static const char *backend;
static mock_device device;
static suite current;
static FILE *plans;
static clg_tensor made[8], out;
static int made_count;
static char launches[1024];

static int64_t off(int64_t size, int dim) {
    static const int amounts[] = {1, 5, 3, 7};
    return current.odd && size > 1 ? size + amounts[(dim + ilogb((double)size) + 1) % 4] : size;
}

static int64_t shrunk(int64_t size) {
    return off((int64_t)fmax(1, nearbyint((double)size / current.shrink)), 0);
}

static shape scaled(int rank, const int64_t *sizes) {
    shape result = {.rank = rank};
    for (int d = 0; d < rank; d++)
        result.size[d] = d == 0 ? shrunk(sizes[0]) : off(sizes[d], d);
    return result;
}
#define SCALED(...) scaled(SHAPE(__VA_ARGS__))
#define EXACT(...) ((shape){.rank = COUNT(SIZES(__VA_ARGS__)), .size = {__VA_ARGS__}})

static shape resized(shape of, int dim, int64_t size) {
    of.size[dim] = size;
    return of;
}

static clg_tensor *make_exactly(clg_dtype dtype, shape of) {
    assert_ok(clg_empty(ctx, &made[made_count], dtype, of.rank, of.size));
    return &made[made_count++];
}

static clg_tensor *make(clg_dtype dtype, shape of) {
    if (current.swapped && clg_is_floating_point(dtype))
        dtype = dtype == F32 ? BF16 : F32;
    return make_exactly(dtype, of);
}

static clg_tensor *expanded(clg_tensor *tensor, shape to) {
    assert_ok(clg_expand(tensor, tensor, to.rank, to.size));
    return tensor;
}

static clg_tensor *permuted(clg_tensor *tensor, int rank, const int64_t *dims) {
    assert_ok(clg_permute(tensor, tensor, rank, dims));
    return tensor;
}

static void note_launches(void *data, const char *line) {
    const char *colon = strchr(line, ':');
    if (colon && strncmp(line, "compiled:", 9) != 0)
        snprintf(launches, sizeof launches, "%.*s", (int)strcspn(colon, ";"), colon);
}

static void open_afresh(void) {
    open_on(device, (clg_options){.backend = backend,
                                  .tuning_file = "off",
                                  .deterministic = current.deterministic ? CLG_ON : CLG_OFF,
                                  .log = note_launches});
}

static void plan(const char *name, clg_status status) {
    assert_ok(status);
    fprintf(plans, "%s %s %s%s; programs: %d\n", backend, current.name, name, launches,
            (int)counters().compiles);
    clg_release(&out);
    while (made_count > 0)
        clg_release(&made[--made_count]);
    open_afresh();
}

static clg_status select_backward(shape of, int dim, int index, clg_dtype dtype) {
    return clg_select_backward(ctx, &out, make(dtype, without_dim(of, dim)), of.rank, of.size, dim,
                               index);
}

static clg_tensor *gather_index(shape of, int dim, int64_t picks, bool shared) {
    shape full = resized(of, dim, picks ? off(picks, dim) : of.size[dim]);
    return expanded(make(I64, shared ? resized(full, full.rank - 1, 1) : full), full);
}

static clg_status gather(shape of, int dim, int64_t picks, bool shared, clg_dtype dtype) {
    return clg_gather(ctx, &out, make(dtype, of), dim, gather_index(of, dim, picks, shared));
}

static clg_status gather_backward(shape of, int dim, int64_t picks, bool shared, clg_dtype dtype) {
    const clg_tensor *index = gather_index(of, dim, picks, shared);
    return clg_gather_backward(ctx, &out, make(dtype, shape_of(index)), of.rank, of.size, dim,
                               index);
}

static clg_status pad1d_backward(shape of, int left, int right, clg_dtype dtype) {
    shape padded = resized(of, of.rank - 1, of.size[of.rank - 1] + left + right);
    return clg_reflection_pad1d_backward(ctx, &out, make(dtype, padded), of.rank, of.size, left,
                                         right);
}

static clg_status index_add(shape of, int dim, int64_t count, clg_dtype dtype) {
    count = dim == 0 ? shrunk(count) : off(count, dim);
    return clg_index_add(ctx, &out, make(dtype, of), dim, make(I64, EXACT(count)),
                         make(dtype, resized(of, dim, count)), clg_int(1));
}

static clg_status repeat_by_count(shape of, int dim, int count, clg_dtype dtype) {
    return clg_repeat_interleave(ctx, &out, make(dtype, of), count, dim, CLG_UNKNOWN_SIZE);
}

/* The counts are 4 on average. */
static clg_status repeat_by_durations(shape of, int dim) {
    return clg_repeat_interleave_tensor(ctx, &out, make(F32, of), make(I64, EXACT(of.size[dim])),
                                        dim, 4 * of.size[dim]);
}

static clg_status repeat_indices(int64_t count, int64_t giant) {
    return clg_repeat_indices(ctx, &out, make(I64, SCALED(count)),
                              4 * shrunk(count) + (giant ? shrunk(giant) : 0));
}

static void plan_accumulating(void) {
    plan("gather_bwd/within_rows", gather_backward(SCALED(16384, 4096), 1, 0, false, F32));
    plan("gather_bwd/expanded_index", gather_backward(SCALED(64, 2048, 2048), 1, 1024, true, BF16));
    plan("gather_bwd/label_logprob", gather_backward(SCALED(8192, 32000), 1, 1, false, BF16));
    plan("index_add/graph_edges", index_add(SCALED(169344, 128), 0, 2332480, F32));
    plan("index_add/token_grads", index_add(SCALED(50272, 1024), 0, 131072, F32));
    plan("index_add/moe_combine", index_add(SCALED(16384, 4096), 0, 32768, BF16));
    plan("index_add/last_dim", index_add(SCALED(8192, 4096), 1, 8192, F32));
    plan("index_add/histogram", index_add(SCALED(4096), 0, 1 << 25, F32));
}

static void plan_reference(void) {
    plan("select_bwd/cls_token", select_backward(SCALED(256, 512, 1024), 1, 0, F32));
    plan("select_bwd/qkv_split", select_backward(SCALED(65536, 3, 1024), 1, 2, BF16));
    plan("select_bwd/last_dim", select_backward(SCALED(8192, 4096, 3), 2, 1, BF16));
    plan("gather/within_rows", gather(SCALED(16384, 4096), 1, 0, false, F32));
    plan("gather/across_rows", gather(SCALED(16384, 2048), 0, 0, false, F32));
    plan("gather/expanded_index", gather(SCALED(64, 2048, 2048), 1, 1024, true, BF16));
    plan("pad1d_bwd/vocoder", pad1d_backward(SCALED(16, 512, 8192), 3, 3, F32));
    plan("pad1d_bwd/causal_codec", pad1d_backward(SCALED(64, 32, 72000), 6, 0, BF16));
    plan("pad1d_bwd/short_rows", pad1d_backward(SCALED(8192, 256, 30), 2, 2, F32));
    plan_accumulating();
    plan("repeat/kv_heads", repeat_by_count(SCALED(16, 8, 4096, 128), 1, 4, BF16));
    plan("repeat/last_dim", repeat_by_count(SCALED(16384, 4096), 1, 2, BF16));
    plan("repeat/durations", repeat_by_durations(SCALED(65536, 512), 0));
    plan("repeat/durations_last_dim", repeat_by_durations(SCALED(8192, 2048), 1));
    plan("repeat_indices/short_runs", repeat_indices(1 << 23, 0));
    plan("repeat_indices/one_giant_run", repeat_indices(1 << 16, 1 << 25));
}

static void plan_small(void) {
    plan("small/select_backward", select_backward(SCALED(64, 4, 64), 1, 2, F32));
    plan("small/gather", gather(SCALED(64, 64), 1, 0, false, F32));
    plan("small/gather_backward", gather_backward(SCALED(64, 64), 1, 0, false, F32));
    plan("small/pad1d_backward", pad1d_backward(SCALED(64, 64), 3, 3, F32));
    plan("small/index_add", index_add(SCALED(64, 64), 0, 64, F32));
    plan("small/repeat_by_count", repeat_by_count(SCALED(64, 64), 0, 2, F32));
    plan("small/repeat_by_tensor", repeat_by_durations(SCALED(64, 64), 0));
}

static clg_status cat(shape first, shape second, int dim) {
    return clg_cat(ctx, &out, 2, (clg_tensor[]){*make(BF16, first), *make(BF16, second)}, dim);
}

static void plan_copies(void) {
    shape of = SCALED(16, 8, 1, 4096, 128);
    plan("copy/kv_heads", clg_copy(ctx, &out, expanded(make(BF16, of), resized(of, 2, 4))));
    plan("copy/merge_heads",
         clg_copy(ctx, &out, permuted(make(F32, SCALED(8, 512, 12, 64)), SHAPE(0, 2, 1, 3))));
    plan("copy/transpose",
         clg_copy(ctx, &out, permuted(make(F32, SCALED(8192, 8192)), SHAPE(1, 0))));
    of = SCALED(256, 8, 7, 8, 7, 96);
    plan("copy/swin_windows",
         clg_copy(ctx, &out, permuted(make(BF16, of), SHAPE(0, 1, 3, 2, 4, 5))));
    of = SCALED(16384, 4096);
    plan("copy/to_bfloat16", clg_copy(ctx, make(BF16, of), make(F32, of)));
    plan("cat/kv_cache", cat(SCALED(16, 8, 4096, 128), SCALED(16, 8, 1, 128), 2));
    plan("cat/rotary_halves", cat(SCALED(16, 32, 1024, 64), SCALED(16, 32, 1024, 64), -1));
    const clg_tensor *part = make(BF16, SCALED(16384, 2048));
    plan("stack/qkv", clg_stack(ctx, &out, 3, (clg_tensor[]){*part, *part, *part}, 1));
    of = SCALED(64, 32, 512, 128);
    plan("slice_bwd/rotary_half",
         clg_slice_backward(ctx, &out, make(BF16, resized(of, 3, of.size[3] - 64)), of.rank,
                            of.size, 3, 64, of.size[3], 1));
    of = SCALED(64, 1024, 1024);
    plan("slice_scatter/middle", clg_slice_scatter(ctx, &out, make(F32, of),
                                                   make(F32, resized(of, 1, 512)), 1, 256, 768, 1));
    of = SCALED(256, 1024, 512);
    plan("flip/time", clg_flip(ctx, &out, make(BF16, of), SHAPE(1)));
    plan("flip/last_dim", clg_flip(ctx, &out, make(BF16, of), SHAPE(2)));
    plan("roll/swin_shift",
         clg_roll(ctx, &out, make(BF16, SCALED(256, 56, 56, 96)), SHAPE(-3, -3), SIZES(1, 2)));
    plan("repeat/tile", clg_repeat(ctx, &out, make(BF16, SCALED(4096, 2048)), SHAPE(4, 4)));
    plan("arange/positions",
         clg_arange(ctx, &out, clg_int(0), clg_int(shrunk(1 << 25)), clg_int(1), CLG_NONE));
}

static void plan_pads(void) {
    const shape of = SCALED(32, 64, 128, 128);
    plan("pad/constant", clg_pad(ctx, &out, make(F32, SCALED(64, 512, 2048)), SHAPE(6, 0),
                                 CLG_PAD_CONSTANT, clg_int(0)));
    plan("pad/reflect_2d",
         clg_pad(ctx, &out, make(F32, of), SHAPE(1, 1, 1, 1), CLG_PAD_REFLECT, clg_int(0)));
    plan("pad/circular_2d",
         clg_pad(ctx, &out, make(F32, of), SHAPE(1, 1, 1, 1), CLG_PAD_CIRCULAR, clg_int(0)));
    const shape padded = resized(resized(of, 2, of.size[2] + 2), 3, of.size[3] + 2);
    plan("pad_bwd/replicate_2d", clg_pad_backward(ctx, &out, make(F32, padded), of.rank, of.size,
                                                  SHAPE(1, 1, 1, 1), CLG_PAD_REPLICATE));
}

static clg_status embedding_backward(int64_t rows, int64_t count) {
    return clg_embedding_dense_backward(ctx, &out, make(F32, EXACT(count, 768)),
                                        make(I64, EXACT(count)), rows, -1, false);
}

static clg_status scatter_edges(clg_reduction reduce) {
    const shape nodes = SCALED(170000, 128), edges = resized(nodes, 0, shrunk(1170000));
    return clg_scatter_reduce(ctx, &out, make(F32, nodes), 0,
                              expanded(make(I64, resized(edges, 1, 1)), edges), make(F32, edges),
                              reduce, reduce == CLG_REDUCE_SUM);
}

static void plan_indexing(void) {
    shape of = SCALED(64, 8, 2048, 128);
    clg_tensor *beams = make(CLG_INT32, EXACT(of.size[0], 2));
    assert_ok(clg_select(beams, beams, 1, 1));
    plan("index_select/beam_search", clg_index_select(ctx, &out, make(BF16, of), 0, beams));
    plan("embedding/tokens",
         clg_embedding(ctx, &out, make(BF16, SCALED(32000, 4096)), make(I64, SCALED(32768))));
    plan("embedding_bwd/tokens", embedding_backward(shrunk(30522), shrunk(65536)));
    plan("embedding_bwd/two_rows", embedding_backward(2, 4096));
    const clg_tensor *indices[] = {make(I64, SCALED(65536)), make(I64, SCALED(65536))};
    plan("index/batch_and_token",
         clg_index(ctx, &out, make(BF16, SCALED(64, 1024, 1024)), 2, indices));
    indices[0] = make(I64, SCALED(32768));
    plan("index_put/accumulate", clg_index_put(ctx, &out, make(F32, SCALED(16384, 2048)), 1,
                                               indices, make(F32, SCALED(32768, 2048)), true));
    of = SCALED(8192, 4096);
    plan("scatter/unsort_rows",
         clg_scatter(ctx, &out, make(F32, of), 1, make(I64, of), make(F32, of)));
    plan("scatter_add/graph_edges", scatter_edges(CLG_REDUCE_SUM));
    plan("scatter_reduce/graph_amax", scatter_edges(CLG_REDUCE_AMAX));
    plan("scatter_reduce/graph_mean", scatter_edges(CLG_REDUCE_MEAN));
    of = SCALED(16, 8, 4096, 128);
    clg_tensor *cache = make(BF16, of);
    plan("index_copy/one_token",
         clg_index_copy(ctx, cache, cache, 2, make(I64, EXACT(1)), make(BF16, resized(of, 2, 1))));
}

static void plan_masks(void) {
    shape of = SCALED(16384, 4096);
    plan("where/half", clg_where(ctx, &out, make(CLG_BOOL, of), make(BF16, of), make(BF16, of)));
    of = SCALED(16, 8, 1024, 1024);
    plan("masked_fill/causal",
         clg_masked_fill(ctx, &out, make(BF16, of), make(CLG_BOOL, EXACT(of.size[2], of.size[3])),
                         clg_float(-INFINITY)));
    of = SCALED(8192, 4096);
    mock_read_value = count_of(&of) / 2;
    plan("masked_select/half", clg_masked_select(ctx, &out, make(F32, of), make(CLG_BOOL, of)));
    plan("masked_scatter/half", clg_masked_scatter(ctx, &out, make(F32, of), make(CLG_BOOL, of),
                                                   make(F32, EXACT(mock_read_value))));
    plan("nonzero/half", clg_nonzero(ctx, &out, make(CLG_BOOL, of)));
}

static void plan_family(void) {
    plan_copies();
    plan_pads();
    plan_indexing();
    plan_masks();
}

/* A layer's three products, for the usual numbers of rows, for odd sizes, and for a small
 * gradient that sums many rows. */
static void plan_products(void) {
    static const int64_t sizes[][3] = {{1, 576, 960},    {1, 4096, 14336}, {8, 4096, 4096},
                                       {77, 768, 50257}, {256, 1536, 576}, {8192, 4096, 4096},
                                       {16384, 64, 64}};
    for (int i = 0; i < COUNT(sizes); i++) {
        int64_t rows = sizes[i][0], inputs = sizes[i][1], outputs = sizes[i][2];
        char name[3][64];
        for (int pass = 0; pass < 3; pass++)
            snprintf(name[pass], sizeof *name, "%s/%dx%dx%d",
                     (const char *[]){"forward", "grad_input", "grad_weight"}[pass], (int)rows,
                     (int)inputs, (int)outputs);
        plan(name[0], clg_linear(ctx, &out, make(F32, EXACT(rows, inputs)),
                                 make(F32, EXACT(outputs, inputs)), make(F32, EXACT(outputs))));
        plan(name[1],
             clg_mm(ctx, &out, make(F32, EXACT(rows, outputs)), make(F32, EXACT(outputs, inputs))));
        plan(name[2], clg_mm(ctx, &out, permuted(make(F32, EXACT(rows, outputs)), SHAPE(1, 0)),
                             make(F32, EXACT(rows, inputs))));
    }
}

typedef struct {
    const char *name;
    int64_t batch, heads, key_heads, queries, keys, size;
    enum { UNMASKED, CAUSAL, PADDED, BIASED } mask;
} attention_layer;

static const clg_tensor *mask_of(const attention_layer *a) {
    if (a->mask == PADDED)
        return make(CLG_BOOL, EXACT(a->batch, 1, 1, a->keys));
    return a->mask == BIASED ? make(F32, EXACT(1, a->heads, a->queries, a->keys)) : NULL;
}

static clg_status attend(const attention_layer *a) {
    const clg_tensor *query = make(F32, EXACT(a->batch, a->heads, a->queries, a->size));
    const clg_tensor *key = make(F32, EXACT(a->batch, a->key_heads, a->keys, a->size));
    return clg_scaled_dot_product_attention(ctx, &out, NULL, query, key, key, mask_of(a),
                                            a->mask == CAUSAL, (clg_scalar){0});
}

static clg_status attend_backward(const attention_layer *a) {
    const shape queries = EXACT(a->batch, a->heads, a->queries, a->size);
    const shape keys = EXACT(a->batch, a->key_heads, a->keys, a->size);
    const clg_tensor *query = make(F32, queries), *key = make(F32, keys);
    const clg_tensor *logsumexp = make_exactly(F32, without_dim(queries, 3));
    return clg_scaled_dot_product_attention_backward(
        ctx, &out, make(F32, keys), make(F32, keys), query, query, key, key, query, logsumexp,
        mask_of(a), a->mask == CAUSAL, (clg_scalar){0});
}

static void plan_attention(void) {
    static const attention_layer layers[] = {
        {"llama_8b", 4, 32, 8, 2048, 2048, 128, CAUSAL},
        {"llama_135m", 8, 9, 3, 1024, 1024, 64, CAUSAL},
        {"gemma_2b", 2, 8, 1, 2048, 2048, 256, CAUSAL},
        {"bert", 32, 12, 12, 512, 512, 64, PADDED},
        {"vit_h", 64, 16, 16, 257, 257, 80, UNMASKED},
        {"t5", 16, 12, 12, 512, 512, 64, BIASED},
        {"llama_8b_token", 1, 32, 8, 1, 4096, 128, UNMASKED},
        {"llama_70b_token", 8, 64, 8, 1, 4000, 128, UNMASKED},
        {"llama_135m_token", 1, 9, 3, 1, 1000, 64, UNMASKED},
        {"gpt2_token", 32, 12, 12, 1, 1000, 64, PADDED},
    };
    for (const attention_layer *a = layers; a < layers + COUNT(layers); a++) {
        char name[64];
        snprintf(name, sizeof name, "forward/%s", a->name);
        plan(name, attend(a));
        snprintf(name, sizeof name, "backward/%s", a->name);
        if (a->queries > 1)
            plan(name, attend_backward(a));
    }
}

static void plan_suite(suite which, void (*plan_workloads)(void)) {
    current = which;
    open_afresh();
    plan_workloads();
}

static void plan_all_suites(int shrink) {
    plan_suite((suite){.name = "reference", .shrink = shrink}, plan_reference);
    plan_suite((suite){.name = "odd", .shrink = shrink, .odd = true}, plan_reference);
    plan_suite((suite){.name = "swapped", .shrink = shrink, .swapped = true}, plan_reference);
    plan_suite((suite){.name = "odd-swapped", .shrink = shrink, .odd = true, .swapped = true},
               plan_reference);
    plan_suite((suite){.name = "tenth", .shrink = 10 * shrink}, plan_reference);
    plan_suite((suite){.name = "deterministic", .shrink = shrink, .deterministic = true},
               plan_accumulating);
    plan_suite((suite){.name = "small", .shrink = 1}, plan_small);
    plan_suite((suite){.name = "family", .shrink = shrink}, plan_family);
}

static void plan_products_and_attention(void) {
    mock_read_value = 1; /* so the tensor cores pass their probe */
    plan_suite((suite){.name = "matmul-float32", .shrink = 1}, plan_products);
    plan_suite((suite){.name = "matmul-bfloat16", .shrink = 1, .swapped = true}, plan_products);
    plan_suite((suite){.name = "attention-float32", .shrink = 1}, plan_attention);
    plan_suite((suite){.name = "attention-bfloat16", .shrink = 1, .swapped = true}, plan_attention);
}

static void plan_all(void) {
    backend = "cpu";
    device = (mock_device){.type = CL_DEVICE_TYPE_CPU, .compute_units = 2, .local_bytes = 1 << 19};
    plan_all_suites(16);
    plan_products_and_attention();
    backend = "nvidia";
    device = (mock_device){.compute_units = 132, .local_bytes = 49152};
    plan_all_suites(1);
    /* These have strategies of their own. */
    static const char *const others[] = {"ascend", "kunlunxin", "metax"};
    for (int i = 0; i < COUNT(others); i++) {
        backend = others[i];
        plan_suite((suite){.name = "reference", .shrink = 16}, plan_reference);
    }
    backend = "nvidia";
    device = mock_gpu_of(backend, NULL);
    plan_products_and_attention();
}

/* For CLGEMS_DUMP_DIR to collect the programs. */
static void plan_for_vendor(const char *vendor, const char *wave) {
    backend = vendor;
    device = mock_gpu_of(vendor, wave);
    plan_all_suites(1);
    plan_products_and_attention();
}

static void every_workload_runs_as_recorded(void **state) {
    char found[1024], expected[1024];
    FILE *recording = fopen(TEST_DATA "/plans.txt", "r");
    plans = tmpfile();
    assert_true(plans && recording);
    plan_all();
    rewind(plans);
    while (fgets(found, sizeof found, plans)) {
        assert_non_null(fgets(expected, sizeof expected, recording));
        assert_string_equal(found, expected);
    }
    assert_null(fgets(expected, sizeof expected, recording));
    fclose(recording);
    fclose(plans);
}

int main(int count, char **words) {
    makes_small_calls = true;
    if (count > 1 && strcmp(words[1], "--record") == 0) {
        plans = stdout;
        plan_all();
        return close_context(NULL);
    }
    if (count > 2 && strcmp(words[1], "--vendor") == 0) {
        plans = stdout;
        plan_for_vendor(words[2], words[3]);
        return close_context(NULL);
    }
    const struct CMUnitTest tests[] = {MOCK_TEST(every_workload_runs_as_recorded)};
    return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
}
