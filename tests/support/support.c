#include "support.h"

#include <ftw.h>
#include <math.h>

clg_context *ctx;
char recorded[16384];

static clg_context *device_context; /* keeps the driver up between tests */
static clg_tensor tensors[1024];
static int tensor_count;
static char folder[256], paths[64][512];
static int path_count;
static struct {
    const char *name;
    char *old_value;
} variables[32];
static int variable_count;

int open_device(void **state) {
    (void)state;
    clg_device_info device = {.size = sizeof device};
    assert_ok(clg_open(&device_context, NULL));
    assert_ok(clg_context_device(device_context, &device));
    printf("Device: %s, backend %s\n", device.name, device.backend);
    return 0;
}

int close_device(void **state) {
    (void)state;
    clg_close(device_context);
    return 0;
}

bool makes_small_calls;

void reopen(clg_options options) {
    char tuning[4096];
    const char *given = options.tuning ? options.tuning : "";
    if (!makes_small_calls && !getenv("TEST_SMALL_CALLS") &&
        !strstr(given, "small_call_elements")) {
        int length = snprintf(tuning, sizeof tuning, "%s\nlaunch.small_call_elements = 0", given);
        assert_in_range(length, 0, sizeof tuning - 1);
        options.tuning = tuning;
    }
    clg_close(ctx);
    options.size = sizeof options;
    if (!options.queue && !options.device)
        options.queue = clg_context_queue(device_context);
    recorded[0] = '\0';
    assert_ok(clg_open(&ctx, &options));
}

int open_context(void **state) {
    (void)state;
    reopen((clg_options){0});
    return 0;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

static void put_variable(const char *name, const char *value) {
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

int close_context(void **state) {
    (void)state;
    clg_sync(device_context ? device_context : ctx);
    clg_close(ctx);
    ctx = NULL;
    while (tensor_count > 0)
        clg_release(&tensors[--tensor_count]);
    while (variable_count > 0) {
        variable_count--;
        put_variable(variables[variable_count].name, variables[variable_count].old_value);
        free(variables[variable_count].old_value);
    }
    int removed = folder[0] ? nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : 0;
    folder[0] = '\0';
    path_count = 0;
    return removed;
}

int close_untouched(void **state) {
    assert_int_equal(counters().launches, 0);
    return close_context(state);
}

void set_variable(const char *name, const char *value) {
    assert_true(variable_count < COUNT(variables));
    const char *old = getenv(name);
    variables[variable_count].name = name;
    variables[variable_count++].old_value = old ? strdup(old) : NULL;
    put_variable(name, value);
}

clg_tensor *fresh(void) {
    assert_true(tensor_count < COUNT(tensors));
    return &tensors[tensor_count++];
}

clg_tensor *tensor(clg_dtype dtype, int rank, const int64_t *sizes, int count,
                   const double *values) {
    clg_tensor *made = fresh();
    assert_ok(clg_empty(ctx, made, dtype, rank, sizes));
    array a = {.dtype = dtype, .shape = shape_of(made)};
    a.data = allocate(bytes_of(&a));
    for (int64_t i = 0, elements = clg_numel(made); i < elements; i++) {
        double value = values[i % count];
        set(&a, i,
            (number){.integer = clg_is_floating_point(dtype) ? 0 : (int64_t)value, .real = value});
    }
    assert_ok(clg_upload(ctx, made, a.data, bytes_of(&a)));
    free(a.data);
    return made;
}

clg_tensor *int64s(int count, const int64_t *values) {
    clg_tensor *made = fresh();
    assert_ok(clg_empty(ctx, made, CLG_INT64, SHAPE(count)));
    assert_ok(clg_upload(ctx, made, values, sizeof *values * (size_t)count));
    return made;
}

clg_tensor *strided(const clg_tensor *base, int rank, const int64_t *sizes, const int64_t *strides,
                    int64_t offset) {
    clg_tensor *view = fresh();
    assert_ok(clg_as_strided(view, base, rank, sizes, strides, offset));
    return view;
}

array fetch(const clg_tensor *from) {
    array a = {.dtype = from->dtype, .shape = shape_of(from)};
    a.data = allocate(bytes_of(&a));
    clg_status status = clg_download(ctx, a.data, bytes_of(&a), from);
    assert_ok(status == CLG_ERROR_INDEX ? CLG_OK : status);
    return a;
}

clg_counters counters(void) {
    clg_counters now = {.size = sizeof now};
    assert_ok(clg_get_counters(ctx, &now));
    return now;
}

clg_parameter parameter(const char *name) {
    clg_parameter found = {.size = sizeof found};
    for (int i = 0; strcmp(found.name, name) != 0; i++)
        assert_ok(clg_get_parameter(ctx, i, &found));
    return found;
}

clg_device_info own_device(void) {
    clg_device_info info = {.size = sizeof info};
    assert_ok(clg_context_device(ctx, &info));
    return info;
}

cl_command_queue new_queue(cl_command_queue_properties properties) {
    cl_command_queue queue =
        clCreateCommandQueue(clg_context_opencl(ctx), own_device().id, properties, NULL);
    assert_non_null(queue);
    return queue;
}

void check_ok(clg_status status, const char *file, int line) {
    if (status != CLG_OK) {
        print_error("%s: %s\n", clg_status_name(status), clg_last_error());
        _fail(file, line);
    }
}

void check_failure(clg_status status, clg_status expected, const char *text, const char *file,
                   int line) {
    if (status != expected || !strstr(clg_last_error(), text)) {
        print_error("expected %s with \"%s\"\n   found %s with \"%s\"\n", clg_status_name(expected),
                    text, clg_status_name(status), status ? clg_last_error() : "");
        _fail(file, line);
    }
}

void check_values(const clg_tensor *found, int count, const double *values, const char *file,
                  int line) {
    _assert_int_equal((uint64_t)clg_numel(found), (uint64_t)count, file, line);
    array a = fetch(found);
    bool equal = true;
    for (int i = 0; i < count; i++) {
        double value = get(&a, i).real;
        if (value != values[i] && !(isnan(value) && isnan(values[i]))) {
            print_error("element %d is %.17g, expected %.17g\n", i, value, values[i]);
            equal = false;
        }
    }
    free(a.data);
    if (!equal)
        _fail(file, line);
}

const char *scratch_folder(void) {
    if (!folder[0]) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/clgems-test-XXXXXX", parent ? parent : "/tmp");
        assert_non_null(mkdtemp(folder));
    }
    return folder;
}

const char *scratch_path(const char *name) {
    char *path = paths[path_count++ % COUNT(paths)];
    snprintf(path, sizeof paths[0], "%s/%s", scratch_folder(), name);
    return path;
}

const char *write_file(const char *path, const void *data, size_t bytes) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, bytes, file), bytes);
    assert_int_equal(fclose(file), 0);
    return path;
}

size_t read_file(const char *path, void *data, size_t room) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t bytes = fread(data, 1, room, file);
    assert_int_equal(fclose(file), 0);
    assert_true(bytes < room);
    return bytes;
}

const char *write_text(const char *name, const char *text) {
    return write_file(scratch_path(name), text, strlen(text));
}

void record_line(void *data, const char *line) {
    (void)data;
    size_t used = strlen(recorded);
    snprintf(recorded + used, sizeof recorded - used, "%s\n", line);
}
