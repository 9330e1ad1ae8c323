/* Opening and closing a context, and what can be asked of one. */
#include "runtime/context.h"

#include "support/sized.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void clg_log(const clg_context *ctx, const char *format, ...) {
    if (!ctx->log)
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    ctx->log(ctx->log_data, line);
}

static void log_to_stderr(void *data, const char *line) {
    (void)data;
    fprintf(stderr, "clgems: %s\n", line);
}

/* Takes as many fields as the caller's version of the struct has. */
static clg_status read_options(const clg_options *given, clg_options *options) {
    *options = (clg_options){.size = sizeof *options};
    if (!given)
        return CLG_OK;
    CLG_REQUIRE(given->size >= sizeof given->size && given->size <= 4096,
                "options->size is %zu; set it to sizeof(clg_options)", given->size);
    for (size_t i = sizeof *options; i < given->size; i++)
        CLG_REQUIRE(((const char *)given)[i] == 0,
                    "options has a field set that version %s does not know", clg_version());
    memcpy(options, given, given->size < sizeof *options ? given->size : sizeof *options);
    return CLG_OK;
}

static clg_status read_switch(const char *name, clg_switch option, const char *variable,
                              atomic_bool *on) {
    CLG_REQUIRE(option == CLG_DEFAULT || option == CLG_ON || option == CLG_OFF,
                "options->%s is %d, expected CLG_DEFAULT, CLG_ON or CLG_OFF", name, (int)option);
    const char *text = option == CLG_DEFAULT ? clg_setting(NULL, variable) : NULL;
    CLG_REQUIRE(!text || strcmp(text, "0") == 0 || strcmp(text, "1") == 0,
                "%s is \"%s\", expected 0 or 1", variable, text);
    *on = text ? *text == '1' : option == CLG_ON;
    return CLG_OK;
}

static clg_status read_log(clg_context *ctx, const clg_options *options) {
    const char *level = options->log ? NULL : clg_setting(NULL, "CLGEMS_LOG");
    bool debug = level && clg_same_text(level, "debug");
    CLG_REQUIRE(!level || debug || clg_same_text(level, "off"),
                "CLGEMS_LOG is \"%s\", expected debug or off", level);
    ctx->log = debug ? log_to_stderr : options->log;
    ctx->log_data = options->log_data;
    return CLG_OK;
}

static clg_status adopt_queue(clg_context *ctx, cl_command_queue queue) {
    cl_context opencl;
    cl_device_id id;
    cl_command_queue_properties properties;
    CLG_TRY(clg_watch_for_fork());
    CLG_TRY_CL(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &opencl, NULL);
    CLG_TRY_CL(clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &id, NULL);
    CLG_TRY_CL(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties,
               NULL);
    ctx->out_of_order = properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    CLG_TRY_CL(clRetainContext, opencl);
    ctx->opencl = opencl;
    CLG_TRY_CL(clRetainCommandQueue, queue);
    ctx->queue = queue;
    return clg_identify_device(id, &ctx->device);
}

static clg_status create_queue(clg_context *ctx, const char *selector) {
    CLG_TRY(clg_select_device(selector, &ctx->device));
    const cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                                (cl_context_properties)ctx->device.platform, 0};
    cl_int code;
    ctx->opencl = clCreateContext(properties, 1, &ctx->device.info.id, NULL, NULL, &code);
    CLG_TRY(clg_opencl(code, "clCreateContext"));
    ctx->queue = clCreateCommandQueue(ctx->opencl, ctx->device.info.id, 0, &code);
    ctx->owns_queue = true;
    return clg_opencl(code, "clCreateCommandQueue");
}

static clg_status set_up(clg_context *ctx, const clg_options *given) {
    clg_options options;
    CLG_TRY(read_options(given, &options));
    CLG_TRY(read_switch("deterministic", options.deterministic, "CLGEMS_DETERMINISTIC",
                        &ctx->deterministic));
    CLG_TRY(read_switch("checked", options.checked, "CLGEMS_CHECKED", &ctx->checked));
    CLG_TRY(read_log(ctx, &options));
    options.log = ctx->log;
    ctx->interrupted = options.interrupted;
    ctx->interrupt_data = options.interrupt_data;
    CLG_REQUIRE(!options.queue || !options.device || !*options.device,
                "options has both a queue and a device; the queue decides the device");
    CLG_TRY(options.queue ? adopt_queue(ctx, options.queue) : create_queue(ctx, options.device));
    CLG_TRY(clg_load_backend(&ctx->backend, &ctx->device, &options));
    memcpy(ctx->device.info.backend, ctx->backend.name, sizeof ctx->device.info.backend);
    CLG_TRY(clg_cache_init(&ctx->cache, options.cache_dir, options.cache_limit));
    CLG_TRY(clg_pool_open(&ctx->pool, ctx->opencl, ctx->queue, &ctx->device, options.pool_limit));
    CLG_TRY(clg_create_scope(ctx, &ctx->scope));
    clg_log(ctx, "opened %s (%s) with backend %s", ctx->device.info.name, ctx->device.info.platform,
            ctx->backend.name);
    if (clg_cache_is_distrusted(&ctx->cache))
        clg_log(ctx, "ignored the cache %s, which is another user's or which others may write",
                ctx->cache.folder);
    return CLG_OK;
}

clg_status clg_open(clg_context **ctx, const clg_options *options) {
    CLG_REQUIRE(ctx, "open: ctx is NULL");
    *ctx = NULL;
    CLG_TRY(clg_error_in("open", clg_refuse_if_forked()));
    clg_context *opened = calloc(1, sizeof *opened);
    if (!opened)
        return clg_error_in("open", CLG_NO_HOST_MEMORY());
    static _Atomic uint64_t contexts_opened;
    opened->number = ++contexts_opened;
    clg_programs_init(&opened->programs);
    pthread_mutex_init(&opened->launching, NULL);
    pthread_mutex_init(&opened->tables.lock, NULL);
    pthread_mutex_init(&opened->pending.lock, NULL);
    clg_status status = set_up(opened, options);
    if (status == CLG_OK)
        *ctx = opened;
    else
        clg_close(opened);
    return clg_error_in("open", status);
}

void clg_close(clg_context *ctx) {
    if (!ctx || clg_forked())
        return;
    if (ctx->queue && ctx->owns_queue)
        clFinish(ctx->queue);
    clg_programs_free(&ctx->programs);
    clg_tables_free(&ctx->tables);
    clg_pending_free(&ctx->pending);
    clg_close_error_scope(ctx->scope);
    if (ctx->pool)
        clg_pool_close(ctx->pool);
    if (ctx->queue)
        clReleaseCommandQueue(ctx->queue);
    if (ctx->opencl)
        clReleaseContext(ctx->opencl);
    clg_free_backend(&ctx->backend);
    pthread_mutex_destroy(&ctx->launching);
    free(ctx);
}

void clg_set_deterministic(clg_context *ctx, bool on) {
    if (ctx)
        ctx->deterministic = on;
}

bool clg_is_deterministic(const clg_context *ctx) {
    return ctx && ctx->deterministic;
}

void clg_set_checked(clg_context *ctx, bool on) {
    if (ctx)
        ctx->checked = on;
}

bool clg_is_checked(const clg_context *ctx) {
    return ctx && ctx->checked;
}

cl_command_queue clg_context_queue(const clg_context *ctx) {
    return ctx ? ctx->queue : NULL;
}

cl_context clg_context_opencl(const clg_context *ctx) {
    return ctx ? ctx->opencl : NULL;
}

clg_status clg_context_device(const clg_context *ctx, clg_device_info *info) {
    CLG_REQUIRE(ctx, "context_device: ctx is NULL");
    return clg_error_in("context_device",
                        clg_fill_sized("info", info, &ctx->device.info, sizeof ctx->device.info));
}

clg_status clg_get_counters(clg_context *ctx, clg_counters *counters) {
    CLG_TRY(clg_error_in("get_counters", clg_check_context(ctx)));
    clg_counters all = {.compiles = ctx->compiles,
                        .cache_hits = ctx->cache_hits,
                        .launches = ctx->launches,
                        .waits = ctx->waits};
    clg_pool_count(ctx->pool, &all);
    return clg_error_in("get_counters", clg_fill_sized("counters", counters, &all, sizeof all));
}

clg_status clg_get_parameter(const clg_context *ctx, int number, clg_parameter *parameter) {
    CLG_REQUIRE(ctx, "get_parameter: ctx is NULL");
    CLG_REQUIRE(number >= 0 && number < CLG_PARAMETER_COUNT,
                "get_parameter: number is %d, expected 0 to %d", number, CLG_PARAMETER_COUNT - 1);
    clg_parameter whole = {0};
    clg_table_describe(&ctx->backend.table, number, &whole);
    return clg_error_in("get_parameter",
                        clg_fill_sized("parameter", parameter, &whole, sizeof whole));
}

const char *clg_tuning_path(const clg_context *ctx) {
    return ctx ? ctx->backend.tuning_paths[0] : "";
}

const char *clg_second_tuning_path(const clg_context *ctx) {
    return ctx ? ctx->backend.tuning_paths[1] : "";
}
