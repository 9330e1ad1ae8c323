#include "base/error.h"
#include "cli/cli.h"
#include "harness/timing.h"
#include "ops/table/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Takes the next word off a list with commas. Returns false at its end. */
static bool next_word(const char **list, char word[64]) {
    *list += strspn(*list, ", ");
    size_t length = strcspn(*list, ", ");
    snprintf(word, 64, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

static clg_dtype dtype_named(const char *name) {
    for (clg_dtype dtype = CLG_BOOL; clg_dtype_size(dtype); dtype++)
        if (strcmp(name, clg_dtype_name(dtype)) == 0)
            return dtype;
    fprintf(stderr, "clgems warmup: unknown dtype \"%s\"; the dtypes are:", name);
    for (clg_dtype dtype = CLG_BOOL; clg_dtype_size(dtype); dtype++)
        fprintf(stderr, " %s", clg_dtype_name(dtype));
    fputc('\n', stderr);
    return CLG_NONE;
}

static bool is_dtype(const char *name) {
    return dtype_named(name) != CLG_NONE;
}

static bool is_operator(const char *name) {
    if (strcmp(name, "all") == 0 || clgi_find_operator(name))
        return true;
    fprintf(stderr, "clgems warmup: unknown operator \"%s\"; the operators are:", name);
    for (int i = 0; clg_operator_name(i); i++)
        fprintf(stderr, " %s", clg_operator_name(i));
    fputc('\n', stderr);
    return false;
}

/* An empty list is refused as one empty word. */
static bool all_words(const char *list, bool (*is_known)(const char *word)) {
    char word[64];
    next_word(&list, word);
    do {
        if (!is_known(word))
            return false;
    } while (next_word(&list, word));
    return true;
}

static clg_status warm_up(clg_context *ctx, const char *operators, const char *dtypes,
                          clg_dtype index_dtype) {
    char name[64], dtype[64];
    while (next_word(&operators, name)) {
        for (const char *rest = dtypes; next_word(&rest, dtype);) {
            double start = now();
            printf("%s, %s: ", name, dtype);
            fflush(stdout);
            CLGI_TRY(clg_warm_up(ctx, strcmp(name, "all") ? name : NULL, dtype_named(dtype),
                                 index_dtype));
            printf("%.1f s\n", now() - start);
        }
    }
    clg_counters counted = {.size = sizeof counted};
    CLGI_TRY(clg_sync(ctx));
    CLGI_TRY(clg_get_counters(ctx, &counted));
    printf("%llu programs compiled, %llu cached already\n", (unsigned long long)counted.compiles,
           (unsigned long long)counted.cache_hits);
    return CLG_OK;
}

int command_warmup(const arguments *args) {
    const char *operators = args->op ? args->op : "all";
    const char *dtypes = args->dtypes ? args->dtypes : "float32";
    clg_dtype index_dtype = dtype_named(args->index_dtype ? args->index_dtype : "int64");
    if (!index_dtype || !all_words(dtypes, is_dtype))
        return EXIT_USAGE;
    if (!all_words(operators, is_operator))
        return EXIT_FAILURE;
    clg_cache_info cache = {.size = sizeof cache};
    if (clg_get_cache(NULL, &cache) != CLG_OK)
        return report_failure();
    if (warn_if_distrusted(&cache))
        return EXIT_FAILURE;
    clg_context *ctx;
    clg_device_info device;
    if (open_device(args, &ctx, &device) != CLG_OK)
        return report_failure();
    print_device(&device);
    clg_status status = warm_up(ctx, operators, dtypes, index_dtype);
    clg_close(ctx);
    return status == CLG_OK ? command_cache(args) : report_failure();
}
