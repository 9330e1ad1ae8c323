/* Any bytes as a backend file: a refusal that names the line, or parameters that every engine can
 * launch with. */
#include "fuzz.h"

#include "config/settings.h"
#include "exec/context.h"

static void run_engines(clg_context *ctx, int64_t rows, int64_t columns) {
    clg_tensor x, index, swapped, out[7] = {{0}};
    EXPECT(clg_empty(ctx, &x, CLG_BFLOAT16, 2, (int64_t[]){rows, columns}) == CLG_OK);
    EXPECT(clg_empty(ctx, &index, CLG_INT64, 2, x.shape) == CLG_OK);
    EXPECT(clg_transpose(&swapped, &x, 0, 1) == CLG_OK);
    EXPECT(clg_copy(ctx, &out[0], &swapped) == CLG_OK);
    EXPECT(clg_gather(ctx, &out[1], &x, 1, &index) == CLG_OK);
    EXPECT(clg_scatter_add(ctx, &out[2], &x, 1, &index, &x) == CLG_OK);
    EXPECT(clg_cumsum(ctx, &out[3], &x, 1, CLG_NONE) == CLG_OK);
    EXPECT(clg_reflection_pad1d_backward(ctx, &out[4], &x, 2, (int64_t[]){rows, columns - 1}, 0,
                                         1) == CLG_OK);
    EXPECT(clg_select(&index, &index, 1, 0) == CLG_OK);
    EXPECT(clg_index_add(ctx, &out[5], &x, 0, &index, &x, clg_int(1)) == CLG_OK);
    EXPECT(clg_repeat_interleave_tensor(ctx, &out[6], &x, &index, 0, 3 * rows) == CLG_OK);
    for (int i = 0; i < CLGI_COUNT(out); i++)
        clg_release(&out[i]);
    clg_release(&x);
    clg_release(&index);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static clg_context *ctx;
    static clgi_parameters shipped;
    if (!ctx) {
        EXPECT(open_mock(&ctx, "generic", NULL) == CLG_OK);
        shipped = ctx->backend.parameters;
    }
    clgi_parameters *parameters = &ctx->backend.parameters;
    *parameters = shipped;
    clgi_reading reading = {
        .device = &ctx->device, .parameters = parameters, .backend_name = "generic"};
    clg_status status = clgi_read_settings(&reading, "file", (const char *)data, size);
    if (status != CLG_OK) {
        EXPECT(status == CLG_ERROR_ARGUMENT && strncmp(clg_last_error(), "file", 4) == 0);
        return 0;
    }
    clgi_fit_common(parameters, &ctx->device);
    clgi_fit_sets(parameters);
    run_engines(ctx, 5, 3);
    run_engines(ctx, 3000, 1030);
    return 0;
}
