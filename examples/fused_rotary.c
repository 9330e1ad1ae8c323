/* Rotary position embeddings as one fused formula: two outputs, in place, on strided halves. */
#include <clgems/clgems.h>

#include <math.h>
#include <stdio.h>

enum { TOKENS = 5, PAIRS = 4 };

static const clg_formula rotary = {.inputs = "x, y, token, pair, pairs",
                                   .outputs = "turned_x, turned_y",
                                   .body = "T angle = token * pow(10000, -pair / pairs);\n"
                                           "turned_x = x * cos(angle) - y * sin(angle);\n"
                                           "turned_y = y * cos(angle) + x * sin(angle);"};

/* Turns each row of `heads`, a pair of elements at a time, by angles that grow with the row. */
static bool rotate(clg_context *ctx, const clg_tensor *heads) {
    clg_tensor halves[2], tokens = {0}, pairs = {0};
    bool failed = clg_narrow(&halves[0], heads, 1, 0, PAIRS) ||
                  clg_narrow(&halves[1], heads, 1, PAIRS, PAIRS) ||
                  clg_arange(ctx, &tokens, clg_int(0), clg_int(TOKENS), clg_int(1), CLG_INT32) ||
                  clg_unsqueeze(&tokens, &tokens, 1) ||
                  clg_arange(ctx, &pairs, clg_int(0), clg_int(PAIRS), clg_int(1), CLG_INT32);
    if (!failed) {
        const clg_tensor inputs[] = {halves[0], halves[1], tokens, pairs,
                                     clg_number(clg_int(PAIRS))};
        failed = clg_fused(ctx, rotary, 2, halves, 5, inputs);
    }
    clg_release(&tokens);
    clg_release(&pairs);
    return failed;
}

int main(void) {
    float result[TOKENS][2 * PAIRS];
    clg_context *ctx = NULL;
    clg_tensor heads = {0};
    bool failed = clg_open(&ctx, NULL) ||
                  clg_empty(ctx, &heads, CLG_FLOAT32, 2, (int64_t[]){TOKENS, 2 * PAIRS}) ||
                  clg_fill(ctx, &heads, clg_int(1)) || rotate(ctx, &heads) ||
                  clg_download(ctx, result, sizeof result, &heads);
    if (failed)
        fprintf(stderr, "%s\n", clg_last_error());
    for (int token = 0; token < TOKENS && !failed; token++) {
        double angle = token * pow(10000, -1.0 / PAIRS), expected = cos(angle) - sin(angle);
        printf("token %d: %.6f, expected %.6f\n", token, result[token][1], expected);
        failed = fabs(result[token][1] - expected) > 1e-5;
    }
    clg_release(&heads);
    clg_close(ctx);
    return failed;
}
