/* Opening and closing a context, and what can be asked of one. */
#include "exec/context.h"

#include "base/sized.h"

#include <stdio.h>
#include <stdlib.h>

static void log_to_stderr(void *data, const char *line) {
    (void)data;
    fprintf(stderr, "clgems: %s\n", line);
}

/* Unset is off. */
static clg_status read_variable(const char *variable, atomic_bool *on) {
    const char *text = clgi_setting(NULL, variable);
    CLGI_REQUIRE(!text || strcmp(text, "0") == 0 || strcmp(text, "1") == 0,
                 "%s is \"%s\", expected 0 or 1", variable, text);
    *on = text && *text == '1';
    return CLG_OK;
}

static clg_status read_switch(const char *name, clg_switch option, const char *variable,
                              atomic_bool *on) {
    CLGI_REQUIRE(option == CLG_DEFAULT || option == CLG_ON || option == CLG_OFF,
                 "options->%s is %d, expected CLG_DEFAULT, CLG_ON or CLG_OFF", name, (int)option);
    *on = option == CLG_ON;
    return option == CLG_DEFAULT ? read_variable(variable, on) : CLG_OK;
}

static clg_status read_log(clg_context *ctx, const clg_options *options) {
    const char *level = options->log ? NULL : clgi_setting(NULL, "CLGEMS_LOG");
    bool debug = level && clgi_same_text(level, "debug");
    CLGI_REQUIRE(!level || debug || clgi_same_text(level, "off"),
                 "CLGEMS_LOG is \"%s\", expected debug or off", level);
    ctx->logger =
        (clgi_logger){.function = debug ? log_to_stderr : options->log, .data = options->log_data};
    return read_variable("CLGEMS_REASONS", &ctx->logs_reasons);
}

static clg_status adopt_queue(clg_context *ctx, cl_command_queue queue) {
    cl_context opencl;
    cl_device_id id;
    cl_command_queue_properties properties;
    CLGI_TRY(clgi_watch_for_fork());
    CLGI_TRY_CL(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &opencl, NULL);
    CLGI_TRY_CL(clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &id, NULL);
    CLGI_TRY_CL(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties,
                NULL);
    ctx->out_of_order = properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    ctx->has_times = properties & CL_QUEUE_PROFILING_ENABLE;
    CLGI_TRY_CL(clRetainContext, opencl);
    ctx->opencl = opencl;
    CLGI_TRY_CL(clRetainCommandQueue, queue);
    ctx->queue = queue;
    return clgi_identify_device(id, &ctx->device);
}

static clg_status create_queue(clg_context *ctx, const char *selector, bool has_times) {
    CLGI_TRY(clgi_select_device(selector, &ctx->device));
    const cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                                (cl_context_properties)ctx->device.platform, 0};
    cl_int code;
    ctx->opencl = clCreateContext(properties, 1, &ctx->device.info.id, NULL, NULL, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateContext"));
    ctx->queue = clCreateCommandQueue(ctx->opencl, ctx->device.info.id,
                                      has_times ? CL_QUEUE_PROFILING_ENABLE : 0, &code);
    ctx->has_times = has_times;
    ctx->owns_queue = true;
    return clgi_opencl(code, "clCreateCommandQueue");
}

static clg_status set_up(clg_context *ctx, const clg_options *given) {
    clg_options options;
    CLGI_TRY(clgi_read_sized("options", "clg_options", &options, sizeof options, given));
    CLGI_TRY(read_switch("deterministic", options.deterministic, "CLGEMS_DETERMINISTIC",
                         &ctx->deterministic));
    CLGI_TRY(read_switch("checked", options.checked, "CLGEMS_CHECKED", &ctx->checked));
    CLGI_TRY(read_log(ctx, &options));
    ctx->interrupted = options.interrupted;
    ctx->interrupt_data = options.interrupt_data;
    CLGI_REQUIRE(!options.queue || !options.device || !*options.device,
                 "options has both a queue and a device; the queue decides the device");
    const char *profile = clgi_profile_path(options.profile);
    CLGI_TRY(options.queue ? adopt_queue(ctx, options.queue)
                           : create_queue(ctx, options.device, profile != NULL));
    CLGI_TRY(clgi_load_backend(&ctx->backend, &ctx->device, &options, ctx->logger));
    memcpy(ctx->device.info.backend, ctx->backend.name, sizeof ctx->device.info.backend);
    clgi_builder *builder = &ctx->programs.builder;
    *builder =
        (clgi_builder){.opencl = ctx->opencl,
                       .device = &ctx->device,
                       .backend = &ctx->backend,
                       .logger = ctx->logger,
                       .compiling = options.compiling,
                       .compiling_data = options.compiling_data,
                       .store = {.device = ctx->device.info.id,
                                 .defers = ctx->owns_queue &&
                                           clgi_common_of(&ctx->backend.parameters)->launch.store ==
                                               CLGI_STORE_LAUNCHED}};
    CLGI_TRY(clgi_cache_init(&builder->store.cache, options.cache_dir, options.cache_limit));
    CLGI_TRY(clgi_dump_init(&builder->dump, options.dump_dir));
    CLGI_TRY(clgi_pool_open(&ctx->pool, ctx->opencl, ctx->queue, &ctx->device, options.pool_limit));
    CLGI_TRY(clgi_create_scope(ctx->pool, NULL, &ctx->scope));
    if (profile)
        CLGI_TRY(clgi_profile_open(&ctx->profile, profile, ctx->device.info.name, ctx->has_times));
    clgi_log(ctx->logger, "opened %s (%s) with backend %s", ctx->device.info.name,
             ctx->device.info.platform, ctx->backend.name);
    if (clgi_cache_is_distrusted(&builder->store.cache))
        clgi_log(ctx->logger,
                 "ignored the cache %s, which is another user's or which others may write",
                 builder->store.cache.folder);
    if (profile && !ctx->has_times)
        clgi_log(ctx->logger, "ignored the device's times in the profile, since the queue lacks "
                              "CL_QUEUE_PROFILING_ENABLE");
    return CLG_OK;
}

clg_status clgi_open(clg_context **ctx, const clg_options *options, int set_count,
                     const clgi_parameter_set *const *sets) {
    CLGI_REQUIRE(ctx, "open: ctx is NULL");
    *ctx = NULL;
    CLGI_TRY(clgi_error_in("open", clgi_refuse_if_forked()));
    clg_context *opened = calloc(1, sizeof *opened);
    if (!opened)
        return clgi_error_in("open", CLGI_NO_HOST_MEMORY());
    for (int i = 0; i < set_count; i++)
        clgi_add_parameters(&opened->backend.parameters, sets[i]);
    clgi_programs_init(&opened->programs);
    clgi_mutex_init(&opened->launching);
    clgi_mutex_init(&opened->layouts.lock);
    clgi_mutex_init(&opened->pending.lock);
    clgi_mutex_init(&opened->host_memory.lock);
    clg_status status = set_up(opened, options);
    if (status == CLG_OK)
        *ctx = opened;
    else
        clg_close(opened);
    return clgi_error_in("open", status);
}

void clg_close(clg_context *ctx) {
    if (!ctx || clgi_forked())
        return;
    clgi_pinned_free(&ctx->pinned, ctx->queue);
    clgi_host_memory_free(&ctx->host_memory, ctx->queue);
    if (ctx->queue && ctx->owns_queue)
        clFinish(ctx->queue);
    clgi_profile_close(ctx->profile);
    clgi_programs_free(&ctx->programs);
    clgi_layout_cache_free(&ctx->layouts);
    if (ctx->tickets)
        clReleaseMemObject(ctx->tickets);
    clgi_pending_free(&ctx->pending);
    clg_close_error_scope(ctx->scope);
    if (ctx->pool)
        clgi_pool_close(ctx->pool);
    if (ctx->queue)
        clReleaseCommandQueue(ctx->queue);
    if (ctx->opencl)
        clReleaseContext(ctx->opencl);
    clgi_free_backend(&ctx->backend);
    clgi_mutex_destroy(&ctx->launching);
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
    CLGI_REQUIRE(ctx, "context_device: ctx is NULL");
    return clgi_error_in("context_device",
                         clgi_fill_sized("info", info, &ctx->device.info, sizeof ctx->device.info));
}

clg_status clg_get_counters(clg_context *ctx, clg_counters *counters) {
    CLGI_TRY(clgi_error_in("get_counters", clgi_check_context(ctx)));
    clg_counters all = {.compiles = ctx->programs.builder.compiles,
                        .cache_hits = ctx->programs.builder.cache_hits,
                        .launches = ctx->launches,
                        .waits = ctx->waits};
    clgi_pool_count(ctx->pool, &all);
    return clgi_error_in("get_counters", clgi_fill_sized("counters", counters, &all, sizeof all));
}

clg_status clg_get_parameter(const clg_context *ctx, int number, clg_parameter *parameter) {
    CLGI_REQUIRE(ctx, "get_parameter: ctx is NULL");
    int count = ctx->backend.parameters.count;
    CLGI_REQUIRE(number >= 0 && number < count, "get_parameter: number is %d, expected 0 to %d",
                 number, count - 1);
    clg_parameter whole = {0};
    clgi_describe_parameter(&ctx->backend.parameters, number, &whole);
    return clgi_error_in("get_parameter",
                         clgi_fill_sized("parameter", parameter, &whole, sizeof whole));
}

const char *clg_tuning_path(const clg_context *ctx) {
    return ctx ? ctx->backend.tuning_paths[0] : "";
}

const char *clg_second_tuning_path(const clg_context *ctx) {
    return ctx ? ctx->backend.tuning_paths[1] : "";
}
