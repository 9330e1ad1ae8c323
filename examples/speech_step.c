/* The data movement of one training step of a speech model, on a text file.
 *
 * Forward, bytes become embeddings, which are stretched by their durations into frames. The model
 * would then pick one of two streams, pad it by reflection, and convolve. Backward, a gradient
 * flows through the padding, the choice of stream, the stretch, and into the embedding table. */
#include <clgems/clgems.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BYTES = 256, STREAMS = 2, CHANNELS = 16, WIDTH = STREAMS * CHANNELS };
enum { STREAM = 1, MAX_PAD = 3, MAX_TOKENS = 1 << 18 };

typedef struct {
    int64_t tokens, frames, pad;
    int32_t *text, *durations; /* [tokens] */
    float table[BYTES][WIDTH];
    float *padded_grad; /* [CHANNELS][frames + 2 * pad] */
} model;

static clg_context *ctx;
static bool timing;
static double last_time;

static void check(clg_status status) {
    if (status != CLG_OK) {
        fprintf(stderr, "speech_step: %s\n", clg_last_error());
        exit(EXIT_FAILURE);
    }
}

static void *allocate(int64_t count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory) {
        fputs("speech_step: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static double now(void) {
#ifdef TIME_UTC
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
#else /* Windows' older C runtime lacks that, but its `clock` counts the time that passes. */
    return (double)clock() / CLOCKS_PER_SEC;
#endif
}

/* Waits for the step just enqueued, so that it can be timed. A real engine would not. */
static void step(const char *name, clg_status status) {
    check(status);
    check(clg_sync(ctx));
    double seconds = now();
    if (timing && name)
        printf("  %-52s %8.3f ms\n", name, (seconds - last_time) * 1e3);
    last_time = seconds;
}

static int32_t duration_of(int byte) {
    return byte == ' ' || byte == '\n' ? 0 : byte && strchr("aeiou", byte) ? 6 : 2;
}

static bool load(model *m, const char *path) {
    FILE *file = fopen(path, "rb");
    m->text = allocate(MAX_TOKENS, sizeof *m->text);
    m->durations = allocate(MAX_TOKENS, sizeof *m->durations);
    for (int byte; file && m->tokens < MAX_TOKENS && (byte = fgetc(file)) != EOF; m->tokens++) {
        m->text[m->tokens] = byte;
        m->frames += m->durations[m->tokens] = duration_of(byte);
    }
    bool readable = file && !ferror(file);
    if (!readable)
        perror(path);
    else if (m->frames == 0)
        fprintf(stderr, "%s: there is no text to speak\n", path);
    if (file)
        fclose(file);
    if (!readable || m->frames == 0)
        return false;

    m->pad = m->frames > MAX_PAD ? MAX_PAD : m->frames - 1;
    for (int i = 0; i < BYTES * WIDTH; i++)
        m->table[i / WIDTH][i % WIDTH] = sinf((float)i);
    int64_t gradients = CHANNELS * (m->frames + 2 * m->pad);
    m->padded_grad = allocate(gradients, sizeof(float));
    for (int64_t i = 0; i < gradients; i++)
        m->padded_grad[i] = (float)(i * 7 % 9 - 4) / 4; /* so that any order of sums is exact */
    return true;
}

static clg_tensor upload(clg_dtype dtype, int rank, const int64_t *shape, const void *host) {
    clg_tensor tensor;
    check(clg_empty(ctx, &tensor, dtype, rank, shape));
    check(clg_upload(ctx, &tensor, host, (size_t)clg_numel(&tensor) * clg_dtype_size(dtype)));
    return tensor;
}

static void run_on_device(const model *m, float *frames_out, float *table_grad_out) {
    const int64_t table_shape[] = {BYTES, WIDTH}, token_shape[] = {m->tokens, WIDTH};
    clg_tensor table = upload(CLG_FLOAT32, 2, table_shape, m->table);
    clg_tensor text = upload(CLG_INT32, 2, (int64_t[]){m->tokens, 1}, m->text);
    clg_tensor durations = upload(CLG_INT32, 1, &m->tokens, m->durations);
    clg_tensor padded_grad =
        upload(CLG_FLOAT32, 2, (int64_t[]){CHANNELS, m->frames + 2 * m->pad}, m->padded_grad);
    clg_tensor embedded = {0}, frames = {0}, stream_grad = {0}, frames_grad = {0}, owners = {0};
    clg_tensor embedded_grad, table_grad = {0};
    check(clg_expand(&text, &text, 2, token_shape));
    check(clg_empty(ctx, &embedded_grad, CLG_FLOAT32, 2, token_shape));
    step(NULL, CLG_OK);

    step("gather: bytes to embeddings", clg_gather(ctx, &embedded, &table, 0, &text));
    step("repeat_interleave: embeddings to frames",
         clg_repeat_interleave_tensor(ctx, &frames, &embedded, &durations, 0, m->frames));

    step("reflection_pad1d_backward: through the padding",
         clg_reflection_pad1d_backward(ctx, &stream_grad, &padded_grad, 2,
                                       (int64_t[]){CHANNELS, m->frames}, m->pad, m->pad));
    check(clg_transpose(&stream_grad, &stream_grad, 0, 1));
    step("select_backward: through the choice of stream",
         clg_select_backward(ctx, &frames_grad, &stream_grad, 3,
                             (int64_t[]){m->frames, STREAMS, CHANNELS}, 1, STREAM));
    check(clg_reshape(&frames_grad, &frames_grad, 2, (int64_t[]){m->frames, WIDTH}));
    step("repeat_indices: the token of each frame",
         clg_repeat_indices(ctx, &owners, &durations, m->frames));
    check(clg_fill(ctx, &embedded_grad, clg_int(0)));
    step("fill, index_add: through the stretch",
         clg_index_add(ctx, &embedded_grad, &embedded_grad, 0, &owners, &frames_grad, clg_int(1)));
    step("gather_backward: into the embedding table",
         clg_gather_backward(ctx, &table_grad, &embedded_grad, 2, table_shape, 0, &text));

    check(clg_download(ctx, frames_out, (size_t)m->frames * sizeof(float[WIDTH]), &frames));
    check(clg_download(ctx, table_grad_out, sizeof m->table, &table_grad));
    clg_tensor *all[] = {&table,    &text,          &durations,   &padded_grad,
                         &embedded, &frames,        &stream_grad, &frames_grad,
                         &owners,   &embedded_grad, &table_grad};
    for (size_t i = 0; i < sizeof all / sizeof(clg_tensor *); i++)
        clg_release(all[i]);
}

static bool agrees_with_host_loops(const model *m, const float *frames, const float *table_grad) {
    int32_t *byte_of = allocate(m->frames, sizeof *byte_of);
    float *expected = allocate(BYTES, sizeof(float[WIDTH]));
    bool agrees = true;
    for (int64_t token = 0, frame = 0; token < m->tokens; token++)
        for (int i = 0; i < m->durations[token]; i++)
            byte_of[frame++] = m->text[token];
    for (int64_t i = 0; i < m->frames * WIDTH; i++)
        agrees &= frames[i] == m->table[byte_of[i / WIDTH]][i % WIDTH];

    int64_t padded = m->frames + 2 * m->pad;
    for (int64_t i = 0; i < CHANNELS * padded; i++) {
        int64_t frame = llabs(i % padded - m->pad);
        frame = frame < m->frames ? frame : 2 * (m->frames - 1) - frame;
        expected[byte_of[frame] * WIDTH + STREAM * CHANNELS + (int)(i / padded)] +=
            m->padded_grad[i];
    }
    for (int i = 0; i < BYTES * WIDTH; i++)
        agrees &= table_grad[i] == expected[i];
    free(byte_of);
    free(expected);
    return agrees;
}

int main(int count, char **words) {
    static model m;
    static float table_grad[BYTES * WIDTH];
    if (count != 2) {
        fputs("usage: speech_step FILE\n", stderr);
        return 2;
    }
    if (!load(&m, words[1]))
        return EXIT_FAILURE;
    clg_device_info device = {.size = sizeof device};
    check(clg_open(&ctx, NULL));
    check(clg_context_device(ctx, &device));
    printf("Device: %s, backend %s\n", device.name, device.backend);
    printf("%s: %s%lld bytes, stretched to %lld frames of %d channels\n", words[1],
           m.tokens == MAX_TOKENS ? "the first " : "", (long long)m.tokens, (long long)m.frames,
           WIDTH);

    float *frames = allocate(m.frames, sizeof(float[WIDTH]));
    puts("A first step compiles the kernels, unless they are cached. The second:");
    fflush(stdout);
    run_on_device(&m, frames, table_grad);
    timing = true;
    run_on_device(&m, frames, table_grad);
    clg_close(ctx);

    bool agrees = agrees_with_host_loops(&m, frames, table_grad);
    puts(agrees ? "The result agrees with host loops." : "The result DIFFERS from host loops.");
    free(frames);
    return agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
