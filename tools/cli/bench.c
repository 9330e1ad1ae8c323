#include "cli/cli.h"
#include "cli/output.h"
#include "harness/timing.h"

#include <stdio.h>
#include <stdlib.h>

static void print_json_text(const char *key, const char *text) {
    say("\"%s\": \"", key);
    for (; *text; text++)
        say(*text == '"' || *text == '\\' || (unsigned char)*text < ' ' ? "\\u%04x" : "%c", *text);
    say("\", ");
}

static void print_heading(bool json, const clg_device_info *device, int64_t shrink,
                          double bandwidth) {
    if (json) {
        say("{");
        print_json_text("version", clg_version());
        print_json_text("device", device->name);
        print_json_text("driver", device->driver);
        print_json_text("backend", device->backend);
        say("\"shrink\": %d, \"copy_gb_per_s\": %.2f, \"workloads\": [", (int)shrink,
            bandwidth / 1e9);
    } else {
        say("Copy bandwidth: %.1f GB/s. Sizes are divided by %d.\n\n%-32s %10s %9s %8s\n",
            bandwidth / 1e9, (int)shrink, "workload", "time (us)", "GB/s", "of copy");
    }
}

static void print_row(bool json, bool first, const problem *p, double seconds, double bandwidth) {
    double rate = (double)p->min_bytes / seconds;
    if (json)
        say("%s\n  {\"name\": \"%s\", \"microseconds\": %.2f, \"gb_per_s\": %.2f, "
            "\"share_of_copy\": %.4f}",
            first ? "" : ",", p->workload->name, seconds * 1e6, rate / 1e9, rate / bandwidth);
    else
        say("%10.1f %9.1f %7.0f%%\n", seconds * 1e6, rate / 1e9, 100 * rate / bandwidth);
}

clg_status run_bench(const arguments *args, const workload *picked, int count, clg_context *ctx,
                     const clg_device_info *device) {
    int64_t shrink = args->shrink ? args->shrink : usual_shrink(device);
    double bandwidth, seconds;
    clg_status status = measure_copy_bandwidth(ctx, shrink, &bandwidth);
    if (status != CLG_OK)
        return status;
    print_heading(args->json, device, shrink, bandwidth);
    for (int i = 0; i < count && status == CLG_OK; i++) {
        if (!args->json)
            say("%-32s ", picked[i].name); /* first, in case the driver hangs */
        problem p;
        status = problem_create(&p, &picked[i], ctx, shrink);
        if (status == CLG_OK)
            status = problem_time(&p, 5, 0.02, &seconds);
        if (status == CLG_OK)
            print_row(args->json, i == 0, &p, seconds, bandwidth);
        problem_free(&p);
        clg_trim(ctx);
    }
    if (args->json)
        say("\n]}\n");
    else if (status != CLG_OK)
        say("\n");
    return status;
}

int command_bench(const arguments *args) {
    int count;
    workload *picked = pick_workloads(args, &count);
    if (!picked)
        return EXIT_USAGE;
    clg_context *ctx;
    clg_device_info device;
    clg_status status = open_device(args, &ctx, &device);
    if (status == CLG_OK && !args->json)
        print_device(&device);
    if (status == CLG_OK)
        status = run_bench(args, picked, count, ctx, &device);
    clg_close(ctx);
    free(picked);
    return status == CLG_OK ? EXIT_SUCCESS : report_failure();
}
