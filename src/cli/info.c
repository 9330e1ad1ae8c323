/* The subcommands that show or prepare things: info, cache and warmup. */
#include "cli/cli.h"
#include "harness/workloads.h"
#include "support/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int command_info(const arguments *args) {
    clg_context *ctx;
    clg_device_info device;
    if (open_device(args, &ctx, &device) != CLG_OK)
        return report_failure();
    print_device(&device);
    const char *path = clg_tuning_path(ctx);
    printf("Tuning is looked for in: %s\n",
           *path ? path : "nowhere, since there is no home folder");
    printf("Deterministic mode: %s. Checked mode: %s.\n\n",
           clg_is_deterministic(ctx) ? "on" : "off", clg_is_checked(ctx) ? "on" : "off");
    clg_parameter parameter = {.size = sizeof parameter};
    for (int i = 0; i < clg_parameter_count() && clg_get_parameter(ctx, i, &parameter) == CLG_OK;
         i++)
        printf("%-30s = %-12s # %s\n", parameter.name, parameter.value, parameter.origin);
    clg_close(ctx);
    return EXIT_SUCCESS;
}

int command_cache(const arguments *args) {
    clg_cache_info cache = {.size = sizeof cache};
    if ((args->clear && clg_clear_cache(NULL) != CLG_OK) || clg_get_cache(NULL, &cache) != CLG_OK)
        return report_failure();
    if (*cache.folder)
        printf("%s: %llu programs, %.1f of at most %.1f MiB\n", cache.folder,
               (unsigned long long)cache.entries, (double)cache.bytes / (1 << 20),
               (double)cache.limit / (1 << 20));
    else
        puts("The cache is off.");
    return EXIT_SUCCESS;
}

/* Takes the next word off a list with commas. Returns false at its end. */
static bool next_word(const char **list, char word[64]) {
    *list += strspn(*list, ", ");
    size_t length = strcspn(*list, ", ");
    snprintf(word, 64, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

static clg_dtype dtype_named(const char *name) {
    for (clg_dtype dtype = CLG_BOOL; dtype <= CLG_FLOAT64; dtype++)
        if (strcmp(name, clg_dtype_name(dtype)) == 0)
            return dtype;
    fprintf(stderr, "clgems warmup: unknown dtype \"%s\"; the dtypes are:", name);
    for (clg_dtype dtype = CLG_BOOL; dtype <= CLG_FLOAT64; dtype++)
        fprintf(stderr, " %s", clg_dtype_name(dtype));
    fputc('\n', stderr);
    return CLG_NONE;
}

static clg_status warm_up(clg_context *ctx, const char *operators, const char *dtypes,
                          clg_dtype index_dtype) {
    char name[64], dtype[64];
    while (next_word(&operators, name)) {
        for (const char *rest = dtypes; next_word(&rest, dtype);) {
            double start = now();
            printf("%s, %s: ", name, dtype);
            fflush(stdout);
            CLG_TRY(clg_warm_up(ctx, strcmp(name, "all") ? name : NULL, dtype_named(dtype),
                                index_dtype));
            printf("%.1f s\n", now() - start);
        }
    }
    clg_counters counted = {.size = sizeof counted};
    CLG_TRY(clg_sync(ctx));
    CLG_TRY(clg_get_counters(ctx, &counted));
    printf("%llu programs compiled, %llu cached already\n", (unsigned long long)counted.compiles,
           (unsigned long long)counted.cache_hits);
    return CLG_OK;
}

int command_warmup(const arguments *args) {
    const char *dtypes = args->dtypes ? args->dtypes : "float32";
    clg_dtype index_dtype = dtype_named(args->index_dtype ? args->index_dtype : "int64");
    char word[64];
    for (const char *rest = dtypes; index_dtype && next_word(&rest, word);)
        if (!dtype_named(word))
            return EXIT_USAGE;
    if (!index_dtype)
        return EXIT_USAGE;
    clg_context *ctx;
    clg_device_info device;
    if (open_device(args, &ctx, &device) != CLG_OK)
        return report_failure();
    print_device(&device);
    clg_status status = warm_up(ctx, args->op ? args->op : "all", dtypes, index_dtype);
    clg_close(ctx);
    return status == CLG_OK ? command_cache(args) : report_failure();
}
