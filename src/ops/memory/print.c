/* Printing a tensor: fetching the elements that are shown, and delivering the text. */
#include "base/sized.h"
#include "exec/admit.h"
#include "exec/fault.h"
#include "ops/memory/transfers.h"
#include "tensor/printing.h"

#include <clgems/memory.h>

#include <errno.h>
#include <stdlib.h>

static int64_t or_usual(int64_t option, int64_t usual) {
    return option ? option : usual;
}

static clg_status choose_look(const clg_print_options *given, const clg_tensor *tensor,
                              clgi_look *look) {
    clg_print_options o;
    CLGI_TRY(clgi_read_sized("options", "clg_print_options", &o, sizeof o, given));
    CLGI_REQUIRE(o.precision >= 0 && o.precision <= CLGI_MOST_DIGITS,
                 "options->precision is %d, expected 0 to %d", o.precision, CLGI_MOST_DIGITS);
    CLGI_REQUIRE(o.line_width >= 0, "options->line_width is negative: %d", o.line_width);
    CLGI_REQUIRE(o.threshold >= 0, "options->threshold is negative: %" PRId64, o.threshold);
    CLGI_REQUIRE(o.edge_items >= 0, "options->edge_items is negative: %" PRId64, o.edge_items);
    bool summarised = clg_numel(tensor) > or_usual(o.threshold, 1000);
    *look = (clgi_look){
        .precision = (int)or_usual(o.precision, 4),
        .line_width = (int)or_usual(o.line_width, 80),
        .edge = summarised ? clgi_min(or_usual(o.edge_items, 3), CLGI_MAX_ELEMENTS) : 0,
    };
    return CLG_OK;
}

/* Makes a view of the shown elements alone, in which the two ends of a long dimension have one
 * more. That fails if the rank grows too high. */
static bool keep_shown(const clgi_look *look, clg_tensor *view) {
    for (int d = view->rank - 1; d >= 0; d--) {
        int64_t size = view->shape[d];
        if (clgi_shown_size(look, size) == size)
            continue;
        if (view->rank == CLG_MAX_RANK)
            return false;
        view->shape[d] = look->edge;
        clgi_insert_dim(view, d, 2, (size - look->edge) * view->strides[d]);
    }
    return true;
}

static size_t shown_bytes(const clgi_look *look, const clg_tensor *tensor) {
    return (size_t)clgi_shown_count(look, tensor) * clg_dtype_size(tensor->dtype);
}

static clg_status fetch_shown(clgi_call *call, const clgi_look *look, const clg_tensor *tensor,
                              char *host) {
    clg_tensor view = *tensor;
    if (keep_shown(look, &view))
        return clgi_download(call, host, shown_bytes(look, tensor), &view);
    int64_t size = tensor->shape[0], shown = clgi_shown_size(look, size);
    for (int64_t i = 0; i < shown; i++) {
        CLGI_TRY(clg_select(&view, tensor, 0, i < look->edge ? i : i + size - shown));
        CLGI_TRY(fetch_shown(call, look, &view, host + (size_t)i * shown_bytes(look, &view)));
    }
    return CLG_OK;
}

static clg_status compose(clgi_call *call, clgi_text *text, const clg_tensor *tensor,
                          const clg_print_options *options) {
    clg_tensor admitted;
    clgi_look look;
    CLGI_TRY(clgi_admit(call, "tensor", tensor, CLGI_NO_ACCESS, &admitted));
    CLGI_TRY(choose_look(options, tensor, &look));
    size_t bytes = shown_bytes(&look, tensor);
    char *shown = malloc(bytes ? bytes : 1);
    if (!shown)
        return CLGI_NO_HOST_MEMORY();
    clg_status status = bytes ? fetch_shown(call, &look, tensor, shown) : CLG_OK;
    if (status == CLG_OK)
        clgi_print_tensor(text, &look, tensor, shown);
    free(shown);
    return status == CLG_OK ? clgi_text_status(text) : status;
}

static clg_status print(clgi_call *call, FILE *file, const clg_tensor *tensor,
                        const clg_print_options *options, clgi_text *text) {
    CLGI_REQUIRE(file, "file is NULL");
    CLGI_TRY(compose(call, text, tensor, options));
    if (fprintf(file, "%s\n", text->data) < 0 || fflush(file) != 0)
        return CLGI_FAIL(CLG_ERROR_FILE, "cannot write to file: %s", strerror(errno));
    return CLG_OK;
}

static clg_status format(clgi_call *call, char *buffer, size_t size, size_t *length,
                         const clg_tensor *tensor, const clg_print_options *options,
                         clgi_text *text) {
    CLGI_REQUIRE(buffer || size == 0, "buffer is NULL");
    if (size > 0)
        buffer[0] = '\0';
    CLGI_TRY(compose(call, text, tensor, options));
    if (size > 0) {
        size_t kept = text->length < size ? text->length : size - 1;
        memcpy(buffer, text->data, kept);
        buffer[kept] = '\0';
    }
    if (length)
        *length = text->length;
    return CLG_OK;
}

/* An index error is told in the name of the operator that met it. */
static clg_status finish(clgi_call *call, clg_status status, clgi_text *text) {
    clgi_text_free(text);
    CLGI_TRY(clgi_call_end(call, status));
    return clgi_deferred_fault(call->ctx);
}

clg_status clg_print(clg_context *ctx, FILE *file, const clg_tensor *tensor,
                     const clg_print_options *options) {
    clgi_call call;
    clgi_text text = {0};
    clg_status status = clgi_call_begin(&call, ctx, "print");
    if (status == CLG_OK)
        status = print(&call, file, tensor, options, &text);
    return finish(&call, status, &text);
}

clg_status clg_format(clg_context *ctx, char *buffer, size_t size, size_t *length,
                      const clg_tensor *tensor, const clg_print_options *options) {
    clgi_call call;
    clgi_text text = {0};
    clg_status status = clgi_call_begin(&call, ctx, "format");
    if (status == CLG_OK)
        status = format(&call, buffer, size, length, tensor, options, &text);
    return finish(&call, status, &text);
}
