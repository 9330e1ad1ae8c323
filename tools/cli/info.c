/* The subcommands that show things: info and cache. */
#include "cli/cli.h"
#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>

int command_info(const arguments *args) {
    clg_context *ctx;
    clg_device_info device;
    if (open_device(args, &ctx, &device) != CLG_OK)
        return report_failure();
    print_device(&device);
    const char *path = clg_tuning_path(ctx);
    printf("Tuning is looked for in: %s\n",
           *path ? path : "nowhere, since there is no home folder");
    if (*path)
        printf("And then in: %s\n", clg_second_tuning_path(ctx));
    printf("Deterministic mode: %s. Checked mode: %s.\n\n",
           clg_is_deterministic(ctx) ? "on" : "off", clg_is_checked(ctx) ? "on" : "off");
    clg_parameter parameter = {.size = sizeof parameter};
    for (int i = 0; i < clg_parameter_count() && clg_get_parameter(ctx, i, &parameter) == CLG_OK;
         i++)
        printf("%-30s = %-12s # %s\n", parameter.name, parameter.value, parameter.origin);
    clg_close(ctx);
    return EXIT_SUCCESS;
}

bool warn_if_distrusted(const clg_cache_info *cache) {
    if (cache->distrusted)
        fprintf(stderr,
                "clgems: the cache %s is not used, since another user could write to it; %s\n",
                cache->folder, clgi_privacy_advice);
    return cache->distrusted;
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
    warn_if_distrusted(&cache);
    return EXIT_SUCCESS;
}
