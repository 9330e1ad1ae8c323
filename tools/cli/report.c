/* clgems report: one Markdown page on how the library does on a device, to attach to an issue. It
 * names no user, host or path, and nothing is sent or stored but the page. */
#include "cli/cli.h"
#include "cli/files.h"
#include "cli/output.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { TUNING_SECONDS = 60 };

static void say_text(cl_device_id id, const char *label, cl_device_info what) {
    size_t size = 0;
    clGetDeviceInfo(id, what, 0, NULL, &size);
    char *text = allocate(size + 1);
    clGetDeviceInfo(id, what, size, text, NULL);
    say("%-19s %.8000s\n", label, text);
    free(text);
}

/* PoCL names its compiler only here. */
static void say_platform_version(cl_device_id id) {
    cl_platform_id platform = NULL;
    char version[1024] = "";
    clGetDeviceInfo(id, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL);
    clGetPlatformInfo(platform, CL_PLATFORM_VERSION, sizeof version - 1, version, NULL);
    say("%-19s %s\n", "Platform's version", version);
}

static uint64_t ask_bytes(cl_device_id id, cl_device_info what) {
    cl_ulong bytes = 0;
    clGetDeviceInfo(id, what, sizeof bytes, &bytes, NULL);
    return bytes;
}

static size_t ask_size(cl_device_id id, cl_device_info what) {
    size_t size = 0;
    clGetDeviceInfo(id, what, sizeof size, &size, NULL);
    return size;
}

static void describe_device(const clg_device_info *device) {
    cl_device_id id = device->id;
    cl_uint vendor_id = 0;
    clGetDeviceInfo(id, CL_DEVICE_VENDOR_ID, sizeof vendor_id, &vendor_id, NULL);
    say_markdown("\n## Device\n\n");
    say("%-19s %s (%s)\n", "Name", device->name, device_type_name(device->type));
    say("%-19s %s (0x%x)\n", "Vendor", device->vendor, vendor_id);
    say("%-19s %u\n", "Compute units", device->compute_units);
    say("%-19s %" PRIu64 " MiB, at most %" PRIu64 " MiB in one buffer\n", "Memory",
        device->memory_bytes >> 20, ask_bytes(id, CL_DEVICE_MAX_MEM_ALLOC_SIZE) >> 20);
    say("%-19s %" PRIu64 " bytes\n", "Local memory", ask_bytes(id, CL_DEVICE_LOCAL_MEM_SIZE));
    say("%-19s %zu work-items\n", "Largest work-group",
        ask_size(id, CL_DEVICE_MAX_WORK_GROUP_SIZE));
    say("%-19s %zu bytes\n", "Kernel arguments", ask_size(id, CL_DEVICE_MAX_PARAMETER_SIZE));

    say_markdown("\n## Driver\n\n");
    say("%-19s %s\n", "Platform", device->platform);
    say_platform_version(id);
    say("%-19s %s\n", "Driver", device->driver);
    say_text(id, "Version", CL_DEVICE_VERSION);
    say_text(id, "Language", CL_DEVICE_OPENCL_C_VERSION);
    say_text(id, "Extensions", CL_DEVICE_EXTENSIONS);
}

/* A parameter's origin is a path, so only a comparison with the untuned backend says what it is. */
static clg_status describe_backend(const arguments *args, const clg_context *ctx,
                                   const clg_device_info *device) {
    say_markdown("\n## Backend\n\n");
    say("%s\n", clgi_is_path(device->backend) ? "A folder of the user's own" : device->backend);
    say("Deterministic mode is %s, and checked mode is %s.\n\n",
        clg_is_deterministic(ctx) ? "on" : "off", clg_is_checked(ctx) ? "on" : "off");

    clg_options options = args->options;
    options.tuning_file = "off";
    clg_context *untuned;
    CLGI_TRY(clg_open(&untuned, &options));
    clg_parameter ours = {.size = sizeof ours}, theirs = ours;
    for (int i = 0; i < clg_parameter_count(); i++) {
        clg_get_parameter(ctx, i, &ours);
        clg_get_parameter(untuned, i, &theirs);
        say("%-30s = %s", ours.name, ours.value);
        if (strcmp(ours.value, theirs.value) != 0)
            say("  # tuned; the backend has %s", theirs.value);
        say("\n");
    }
    clg_close(untuned);
    return CLG_OK;
}

/* A part that fails says why, and the page goes on. */
static bool succeeded(clg_status status) {
    if (status != CLG_OK) {
        say("\nFAILED: ");
        say_failure(clg_last_error());
    }
    return status == CLG_OK;
}

static bool write_page(const arguments *args, clg_context *ctx, const clg_device_info *device) {
    say_markdown("# clgems report\n\n");
    say("clgems %s for %s\n", clg_version(), CLGEMS_SYSTEM);
    describe_device(device);
    bool passed = succeeded(describe_backend(args, ctx, device));

    arguments part = *args;
    part.quick = true;
    part.budget = args->budget ? args->budget : TUNING_SECONDS;
    say_markdown("\n## Self-test\n\n");
    passed &= run_selftest(&part, ctx) == EXIT_SUCCESS;

    int count;
    workload *picked = pick_workloads(&part, &count);
    say_markdown("\n## Benchmark\n\n");
    passed &= succeeded(run_bench(&part, picked, count, ctx, device));
    say_markdown("\n## Tuning\n\n");
    if (args->quick)
        say("No search was asked for.\n");
    else
        passed &= succeeded(tune_without_saving(&part, picked, count));
    free(picked);
    return passed;
}

static int refuse_output(const char *path) {
    print_write_failure("report", path);
    return EXIT_FAILURE;
}

static FILE *open_output(const char *path) {
    char place[CLGI_PATH_SIZE];
    return prepare_place(path, place) && keep_earlier(place) ? clgi_open_file(place, "w") : NULL;
}

static int report_on(const arguments *args, clg_context *ctx, const clg_device_info *device) {
    const char *path = args->output;
    FILE *file = path ? open_output(path) : stdout;
    if (!file)
        return refuse_output(path);
    start_report(file);
    bool passed = write_page(args, ctx, device), whole = !ferror(file);
    if ((path && fclose(file) != 0) || !whole)
        return refuse_output(path ? path : "the page");
    if (path)
        printf("\nWrote %s\n", path);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_report(const arguments *given) {
    arguments args = *given;
    args.options.dump_dir = args.options.profile = "off"; /* an error would name the path */
    clg_context *ctx;
    clg_device_info device;
    if (open_device(&args, &ctx, &device) != CLG_OK)
        return report_failure();
    int exit_status = report_on(&args, ctx, &device);
    clg_close(ctx);
    return exit_status;
}
