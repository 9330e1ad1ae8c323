/* The clgems command. Each subcommand returns the exit status. */
#ifndef CLGI_CLI_CLI_H
#define CLGI_CLI_CLI_H

#include "harness/problem.h"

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
int command_report(const arguments *args);

/* The parts of those that a report takes too. They print through cli/output.h. */
int run_selftest(const arguments *args, clg_context *ctx);
clg_status run_bench(const arguments *args, const workload *picked, int count, clg_context *ctx,
                     const clg_device_info *device);
clg_status tune_without_saving(const arguments *args, const workload *picked, int count);

/* Prints the library's last error, and returns the exit status for it. */
int report_failure(void);

/* Opens the chosen device and describes it. */
clg_status open_device(const arguments *args, clg_context **ctx, clg_device_info *device);
void print_device(const clg_device_info *device);
const char *device_type_name(cl_device_type type);

/* Says so, and returns true, if the cache's folder is not used. */
bool warn_if_distrusted(const clg_cache_info *cache);

/* The workloads that --op picks; by default the reference ones. The caller frees the list. If it
 * picks none, this says what it could pick, and returns NULL. */
workload *pick_workloads(const arguments *args, int *count);

#endif
