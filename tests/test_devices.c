/* Devices that are not at hand, as their drivers describe them: which backend each gets, and that
 * every launch keeps within its limits. */
#include "on_mock.h"

#define GPU CL_DEVICE_TYPE_GPU
#define CPU CL_DEVICE_TYPE_CPU
#define ACCELERATOR CL_DEVICE_TYPE_ACCELERATOR
#define POCL "Portable Computing Language"
#define ROCM "AMD Accelerated Parallel Processing"
#define AMD "Advanced Micro Devices, Inc."
#define INTEL "Intel(R) Corporation"
#define QUALCOMM "QUALCOMM Snapdragon(TM)", "QUALCOMM"
#define LLVMPIPE "llvmpipe (LLVM 19.1.7, 256 bits)"
#define F32 CLG_FLOAT32

static const struct {
    const char *backend;
    mock_device device;
} identities[] = {
    {"nvidia", {GPU, 0x10de, "NVIDIA CUDA", "NVIDIA Corporation", "NVIDIA H200", 1024, 256, 49152}},
    {"nvidia", {GPU, 0x10de, "NVIDIA CUDA", "NVIDIA Corporation", "Tesla K80"}},
    {"nvidia", {GPU, 0x10de, POCL, "NVIDIA Corporation", "Tesla K80"}},
    {"amd", {GPU, 0x1002, ROCM, AMD, "gfx908:sramecc+:xnack-", 256, 256, 65536}},
    {"intel", {GPU, 0x8086, "Intel(R) OpenCL Graphics", INTEL, "Intel(R) UHD Graphics 770"}},
    {"intel", {GPU, 0x8086, "Intel(R) OpenCL HD Graphics", INTEL, "Intel(R) Graphics [0x46a6]"}},
    {"cpu", {CPU, 0x8086, "Intel(R) OpenCL", INTEL, "AMD EPYC", 8192}},
    {"cpu", {CPU, 0x8086, POCL, "AuthenticAMD", "pthread-haswell-AMD EPYC", 4096}},
    {"cpu", {CPU, 0x10006, POCL, "GenuineIntel", "cpu"}},
    {"cpu", {CPU, 0xffffffff, "Apple", "Intel", "Intel(R) Core(TM) i7"}},
    {"cpu", {CPU, 0x10005, "rusticl", "Mesa", LLVMPIPE, .driver = "25.0.7-2+deb13u1"}},
    {"cpu", {CPU, 0x10005, "rusticl", "Mesa", LLVMPIPE, .driver = "26.0.0-devel"}},
    {"cpu", {CPU, 0x10005, "clvk", "Mesa", LLVMPIPE, .driver = "3.0 CLVK on Vulkan"}},
    {"mali", {GPU, 0x6200010, "ARM Platform", "ARM", "Mali-T628", 256}},
    {"mali", {GPU, 0xa8670000, "ARM Platform", "ARM", "Mali-G610 MC6 r0p0"}},
    {"mali", {GPU, 0x13b5, "rusticl", "Arm", "Mali-G610 (Panfrost)"}},
    {"adreno", {GPU, 0x5143, QUALCOMM, "QUALCOMM Adreno(TM) 750"}},
    {"adreno", {GPU, 0xbf4d3c4b, QUALCOMM, "QUALCOMM Adreno(TM)"}},
    {"adreno", {GPU, 0x5143, "rusticl", "Qualcomm", "FD630"}},
    {"apple", {GPU, 0x1027f00, "Apple", "Apple", "Apple M1", 256}},
    {"apple", {GPU, 0x1021e00, "Apple", "AMD", "AMD Radeon Pro"}},
    {"generic", {GPU | CPU | ACCELERATOR, 0x42, "Oclgrind", "Oclgrind", "Oclgrind Simulator"}},
    {"generic", {GPU, 0x10001000, "HUAWEI", "HUAWEI", "Maleoon 910", 512, 512, 32512}},
    {"generic", {GPU, 0x1ed5, "Moore Threads OpenCL", "", "MUSA GEN1-104"}},
    /* No driver is known for these three, so they stand here by their PCI ids. */
    {"ascend", {ACCELERATOR, 0x19e5}},
    {"kunlunxin", {ACCELERATOR, 0x1d22}},
    {"metax", {GPU, 0x9999}},
};

static clg_status add_ones(clg_dtype dtype, int64_t rows, int64_t columns) {
    clg_tensor *x = fresh(), *index = fresh();
    assert_ok(clg_empty(ctx, x, dtype, SHAPE(rows, columns)));
    assert_ok(clg_empty(ctx, index, CLG_INT64, SHAPE(columns)));
    return clg_index_add(ctx, fresh(), x, 1, index, x, clg_int(1));
}

static void each_identity_gets_its_backend(void **state) {
    for (int i = 0; i < COUNT(identities); i++) {
        clg_device_info found = {.size = sizeof found};
        open_on(identities[i].device, (clg_options){0});
        assert_ok(clg_device_get(0, &found));
        assert_string_equal(found.backend, identities[i].backend);
        assert_string_equal(own_device().backend, identities[i].backend);
    }
}

/* The driver aborts at a launch that does not fit. */
static void every_backend_fits_a_tiny_device(void **state) {
    for (int i = 0; i < COUNT(identities); i++) {
        if (i > 0 && strcmp(identities[i].backend, identities[i - 1].backend) == 0)
            continue;
        open_on((mock_device){.max_group = 12, .local_bytes = 1024},
                (clg_options){.backend = identities[i].backend});
        assert_ok(clg_warm_up(ctx, NULL, CLG_INT64, CLG_INT64));
        assert_true(counters().launches > 0 && mock_group <= 8);
    }
    assert_contains(parameter("launch.group_size").origin, "clamped");
}

static void a_kernel_that_allows_less_than_its_device_is_built_again(void **state) {
    open_on((mock_device){.max_kernel_group = 48}, (clg_options){0});
    assert_ok(clg_fill(ctx, ONES(F32, 1000), clg_int(0)));
    assert_int_equal(mock_group, 32);
    assert_contains(mock_options, "-DGROUP=32 ");
}

/* 1,000 elements fit the tile of 128 work-items, but not that of 32. */
static void a_sort_plans_with_the_group_that_its_kernel_is_allowed(void **state) {
    open_on((mock_device){.max_kernel_group = 48}, (clg_options){.log = record_line});
    for (int64_t length = 100; length <= 1000; length *= 10) {
        clg_tensor order = {0};
        recorded[0] = '\0';
        assert_ok(clg_argsort(ctx, &order, ONES(F32, 3, length), 1, false));
        assert_contains(recorded, length == 100 ? "sort.merge 1x32" : "sort.place");
        clg_release(&order);
    }
}

static void amd_is_asked_for_its_wave(void **state) {
    static const char *const groups[] = {"256", "128", "256"};
    for (cl_uint i = 0; i < 3; i++) {
        open_on((mock_device){GPU, 0x1002, .amd_wave = 32 * i}, (clg_options){0});
        assert_string_equal(parameter("device.wave").value, i == 1 ? "32" : "64");
        assert_string_equal(parameter("launch.group_size").value, groups[i]);
    }
}

static void inline_assembly_is_for_nvidias_own_platform(void **state) {
    for (int i = 1; i <= 2; i++) {
        open_on(identities[i].device, (clg_options){.tuning = "accumulate.strategy = atomic"});
        assert_ok(add_ones(F32, 4, 4));
        assert_int_equal(strstr(mock_source, "__asm__") != NULL, i == 1);
    }
}

static void the_three_profiles_choose_their_own_strategies(void **state) {
    open_on((mock_device){0}, (clg_options){.backend = "ascend", .log = record_line});
    clg_tensor *x = ONES(F32, 64, 160), *index = ONES(CLG_INT64, 64, 160);
    assert_ok(clg_gather(ctx, fresh(), x, 0, index));
    assert_contains(recorded, "built a table");
    recorded[0] = '\0';
    assert_ok(clg_gather(ctx, fresh(), x, 0, index));
    assert_string_equal(recorded, "gather: take.offsets 11x128\n");

    open_on((mock_device){0}, (clg_options){.backend = "kunlunxin", .log = record_line});
    assert_ok(add_ones(F32, 100, 300));
    assert_contains(recorded, "accumulate.tiles 7x16");
    assert_contains(mock_options, "-DTILE=256 ");
    assert_ok(add_ones(F32, 6400, 300));
    assert_contains(recorded, "accumulate.tiles 100x64");

    open_on((mock_device){0}, (clg_options){.backend = "metax", .log = record_line});
    assert_ok(
        clg_repeat_interleave_tensor(ctx, fresh(), ONES(F32, 2, 4096), ONES(CLG_INT64, 2), 0, 256));
    assert_contains(recorded, "take.fused 256x512");
}

static void a_device_without_float64_moves_it_but_does_not_add_it(void **state) {
    open_on((mock_device){.extensions = " "},
            (clg_options){.tuning = "accumulate.strategy = atomic", .log = record_line});
    clg_tensor *x = ONES(CLG_FLOAT64, 4);
    assert_ok(clg_gather(ctx, fresh(), x, 0, ONES(CLG_INT64, 4)));
    assert_contains(mock_options, "-DFLOAT64_ARITHMETIC=0");
    assert_fails(add_ones(CLG_FLOAT64, 4, 4), CLG_ERROR_UNSUPPORTED, "cl_khr_fp64");
    assert_ok(add_ones(CLG_INT64, 4, 4));
    assert_null(strstr(recorded, "accumulate.atomic")); /* nor has it 64-bit atomics */
    assert_contains(recorded, "index_add: ");
}

static void the_best_device_wins_in_any_order(void **state) {
    const mock_device devices[] = {{CPU, .compute_units = 128},
                                   {ACCELERATOR},
                                   {GPU, .compute_units = 2},
                                   {GPU, .name = "RTX 4090"},
                                   {GPU, .compute_units = 3}};
    static const struct {
        const char *selector;
        int number;
    } choices[] = {{"", 3},  {"gpu", 3}, {"cpu", 0}, {"accelerator", 1},
                   {"4", 4}, {"2:0", 2}, {"4090", 3}};
    mock_install(COUNT(devices), devices);
    for (int i = 0; i < COUNT(choices); i++) {
        clg_device_info found = {.size = sizeof found};
        assert_ok(clg_device_find(choices[i].selector, &found));
        assert_int_equal(found.number, choices[i].number);
    }
    mock_install(0, NULL);
    assert_fails(clg_device_count(&(int){0}), CLG_ERROR_NO_DEVICE, "apt install pocl-opencl-icd");
}

static int default_device(int count, const mock_device *devices) {
    clg_device_info found = {.size = sizeof found};
    mock_install(count, devices);
    assert_ok(clg_device_find(NULL, &found));
    return found.number;
}

static void a_discrete_gpu_beats_an_integrated_one_with_more_units(void **state) {
    const mock_device integrated = {GPU, .compute_units = 96, .integrated = true};
    const mock_device discrete = {GPU, .compute_units = 20}, cpu = {CPU, .compute_units = 128};
    assert_int_equal(default_device(2, (mock_device[]){integrated, discrete}), 1);
    assert_int_equal(default_device(2, (mock_device[]){discrete, integrated}), 0);
    assert_int_equal(default_device(2, (mock_device[]){cpu, integrated}), 1);
    assert_int_equal(default_device(2, (mock_device[]){{GPU, .max_argument_bytes = 256}, cpu}), 1);
}

static void a_device_that_cannot_be_used_is_listed_but_never_chosen(void **state) {
    static const struct {
        mock_device device;
        const char *problem;
    } unusable[] = {
        {{.version = "OpenCL 1.1 Mesa 22.3"}, "it has OpenCL 1.1 Mesa 22.3, and 1.2 or later"},
        {{.version = "OpenCL 3.0", .language = "OpenCL C 1.1"}, "it has OpenCL C 1.1"},
        {{.unavailable = true}, "not available"},
        {{.no_compiler = true}, "no compiler"},
        {{.profile = "EMBEDDED_PROFILE"}, "no 64-bit integers"},
        {{.platform = "rusticl", .name = LLVMPIPE, .driver = "22.3.6"}, "may end long loops early"},
        {{.platform = "rusticl", .name = LLVMPIPE, .driver = "25.0.6-1"}, "before Mesa 25.0.7"},
        {{.unanswered = CL_DEVICE_NAME}, "clGetDeviceInfo failed"},
        {{.unanswered = CL_DEVICE_EXTENSIONS}, "clGetDeviceInfo failed"},
    };
    for (int i = 0; i < COUNT(unusable); i++) {
        clg_device_info found = {.size = sizeof found};
        assert_int_equal(default_device(2, (mock_device[]){unusable[i].device, {CPU}}), 1);
        assert_ok(clg_device_get(0, &found));
        assert_contains(found.problem, unusable[i].problem);
        assert_fails(clg_device_find("0", &found), CLG_ERROR_NO_DEVICE, unusable[i].problem);
        assert_fails(clg_device_find("gpu", &found), CLG_ERROR_NO_DEVICE, unusable[i].problem);

        clg_options options = {.size = sizeof options, .queue = (cl_command_queue)found.id};
        assert_int_not_equal(clg_open(&ctx, &options), CLG_OK);
        assert_contains(clg_last_error(), unusable[i].problem);
        assert_ok(clg_device_get(1, &found));
        reopen((clg_options){.queue = (cl_command_queue)found.id});
        assert_int_equal(own_device().number, 1);
        clg_close(ctx);
        ctx = NULL;
    }
    const mock_device embedded = {.profile = "EMBEDDED_PROFILE", .extensions = "cles_khr_int64"};
    assert_int_equal(default_device(2, (mock_device[]){{CPU}, embedded}), 1);
}

static void warming_up_float64_skips_the_arithmetic_that_a_device_lacks(void **state) {
    open_on((mock_device){.extensions = " "}, (clg_options){0});
    assert_ok(clg_warm_up(ctx, NULL, CLG_FLOAT64, CLG_INT64));
    uint64_t compiles = counters().compiles;
    assert_ok(clg_warm_up(ctx, "roll", CLG_FLOAT64, CLG_INT64)); /* it comes long after cumsum */
    assert_int_equal(counters().compiles, compiles);
}

static void the_cache_tells_devices_drivers_and_platforms_apart(void **state) {
    const mock_device devices[] = {{0},
                                   {.name = "B"},
                                   {.vendor = "B"},
                                   {.driver = "B"},
                                   {.platform = "B"},
                                   {.platform_version = "B"},
                                   {0}};
    for (int i = 0; i < COUNT(devices); i++) {
        open_on(devices[i], (clg_options){.cache_dir = scratch_folder()});
        assert_ok(clg_fill(ctx, ONES(F32, 4), clg_int(0)));
        assert_int_equal(counters().compiles, i < COUNT(devices) - 1);
    }
}

static void a_view_past_the_largest_buffer_is_refused(void **state) {
    open_on((mock_device){.max_buffer_bytes = 1 << 20}, (clg_options){0});
    cl_mem large = clCreateBuffer(clg_context_opencl(ctx), 0, 1 << 21, NULL, NULL);
    clg_status status = clg_wrap(ctx, fresh(), large, F32, SHAPE(1 << 19), NULL, 0);
    clReleaseMemObject(large);
    assert_fails(status, CLG_ERROR_UNSUPPORTED, "past the device's largest buffer");
}

int main(void) {
    unsetenv("CLGEMS_DEVICE");
    unsetenv("CLGEMS_BACKEND");
    const struct CMUnitTest tests[] = {
        MOCK_TEST(each_identity_gets_its_backend),
        MOCK_TEST(every_backend_fits_a_tiny_device),
        MOCK_TEST(a_kernel_that_allows_less_than_its_device_is_built_again),
        MOCK_TEST(a_sort_plans_with_the_group_that_its_kernel_is_allowed),
        MOCK_TEST(amd_is_asked_for_its_wave),
        MOCK_TEST(inline_assembly_is_for_nvidias_own_platform),
        MOCK_TEST(the_three_profiles_choose_their_own_strategies),
        MOCK_TEST(a_device_without_float64_moves_it_but_does_not_add_it),
        MOCK_TEST(the_best_device_wins_in_any_order),
        MOCK_TEST(a_discrete_gpu_beats_an_integrated_one_with_more_units),
        MOCK_TEST(a_device_that_cannot_be_used_is_listed_but_never_chosen),
        MOCK_TEST(warming_up_float64_skips_the_arithmetic_that_a_device_lacks),
        MOCK_TEST(the_cache_tells_devices_drivers_and_platforms_apart),
        MOCK_TEST(a_view_past_the_largest_buffer_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
