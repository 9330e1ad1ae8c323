/* The clgems command. Each subcommand returns the exit status. */
#ifndef CLG_CLI_CLI_H
#define CLG_CLI_CLI_H

#include <clgems/clgems.h>

enum { EXIT_USAGE = 2 };

/* The flags of all subcommands. */
typedef struct {
    clg_options options;
    const char *op, *output, *dtypes, *index_dtype;
    int64_t seed, shrink, budget;
    bool quick, json, clear;
} arguments;

int command_devices(const arguments *args);
int command_selftest(const arguments *args);
int command_bench(const arguments *args);
int command_tune(const arguments *args);
int command_info(const arguments *args);
int command_warmup(const arguments *args);
int command_cache(const arguments *args);

/* Prints the library's last error, and returns the exit status for it. */
int report_failure(void);

/* Opens the chosen device and describes it. */
clg_status open_device(const arguments *args, clg_context **ctx, clg_device_info *device);
void print_device(const clg_device_info *device);

/* Says so, and returns true, if the cache's folder is not used. */
bool warn_if_distrusted(const clg_cache_info *cache);

/* Whether --op, if it was given, picks something of this name and operator. */
bool is_picked(const arguments *args, const char *name, const char *operator_name);

/* Whether --op picks any workload; if not, this lists them. */
bool picks_a_workload(const arguments *args);

#endif
